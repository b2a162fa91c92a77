#pragma once

#include <optional>
#include <unordered_map>

#include "ast/name_table.h"
#include "output/model/picture.h"
#include "output/model/shown_code.h"

namespace graph {

/// Makes the lines of one function's instructions, with their tokens if the picture is detailed.
class CodeDrawer {
 public:
  /// `nodes` says where each block is drawn, if that is not at its own index.
  CodeDrawer(const Module&, const Function&, Picture&, IdVector<BlockId, NodeId> nodes = {});

  void draw_parameters();
  void draw(InstructionId id, Picture::Line::Kind kind) {
    if (picture_.is_detailed) return draw_tokens(written(id), "", kind, detail_of(id));
    picture_.lines.add({kind, module_.code(function_.instructions[id].span, picture_.strings)});
  }

  // For a difference, in which each line starts with its sign
  /// `shown` is empty for a line that has not changed.
  void draw_change(InstructionId, Change, const ShownCode& shown);
  /// For a line that has changed, but that is neither added nor removed.
  void draw_with_sign(InstructionId id, char sign, Picture::Line::Kind kind,
                      const ShownCode& shown) {
    draw_tokens(shown, {sign, ' '}, kind, detail_of(id));
  }
  /// For a header or a declaration.
  void draw_change(Change, const ShownCode&);
  /// Makes a value the same one as another drawer's.
  void share_value(Name name, CodeDrawer& other, Name other_name) {
    values_.emplace(name, other.value_called(other_name));
  }

 private:
  void draw_tokens(const ShownCode&, std::string text, Picture::Line::Kind, Picture::Detail);
  [[nodiscard]] ShownCode written(InstructionId) const;
  [[nodiscard]] Picture::Detail detail_of(InstructionId);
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
