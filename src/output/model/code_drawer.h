#pragma once

#include <optional>
#include <unordered_map>

#include "ast/name_table.h"
#include "output/model/picture.h"

namespace graph {

/// Makes the lines of one function's instructions, with their tokens if the picture is detailed.
class CodeDrawer {
 public:
  /// `nodes` says where each block is drawn, if that is not at its own index.
  CodeDrawer(const Module&, const Function&, Picture&, IdVector<BlockId, NodeId> nodes = {});

  void draw_parameters();
  void draw(InstructionId id, Picture::Line::Kind kind) {
    if (picture_.is_detailed) return draw_in_detail(id, "", kind);
    picture_.lines.add({kind, module_.code(function_.instructions[id].span, picture_.strings)});
  }

  // For a difference, in which each line starts with its sign
  void draw_change(InstructionId, Change);
  void draw_with_sign(InstructionId id, char sign) {
    draw_in_detail(id, {sign, ' '}, Picture::Line::Kind::code);
  }
  void draw_header(Change);
  /// Makes a value the same one as another drawer's.
  void share_value(Name name, CodeDrawer& other, Name other_name) {
    values_.emplace(name, other.value_called(other_name));
  }

 private:
  void draw_tokens(const std::vector<CodeToken>&, std::string text, Picture::Line::Kind,
                   Picture::Detail);
  void draw_in_detail(InstructionId, std::string sign, Picture::Line::Kind);
  [[nodiscard]] std::uint32_t value_called(Name);
  [[nodiscard]] Name meaning_of(Name global) const;
  [[nodiscard]] std::uint32_t target_of(const CodeToken&);

  const Module& module_;
  const Function& function_;
  Picture& picture_;
  IdVector<BlockId, NodeId> nodes_;
  std::optional<NameTable<BlockId>> labels_;
  std::unordered_map<Name, std::uint32_t> values_;
  std::unordered_map<Name, std::uint32_t> globals_;
};

}  // namespace graph
