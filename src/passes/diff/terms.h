#pragma once

#include <array>
#include <span>
#include <vector>

#include "ast/name_table.h"

namespace graph {

/// What a comparison leaves out.
struct Ignored {
  bool flags = false;
  bool attributes = false;
  bool metadata = false;
};

/// A token, with what the rest of its module says about it.
struct Term {
  CodeToken token;
  EntityId entity = no_id<EntityId>;  // that it refers to
  const Tag* tag = nullptr;           // that it lies in
  bool counts = true;                 // in a comparison

  [[nodiscard]] bool is_in(TagKind kind) const { return tag != nullptr && tag->kind == kind; }
};

/// Reads a module's code as terms. Without Part::entities, no term has an entity or a tag.
class TermReader {
 public:
  explicit TermReader(const Module&, Ignored = {});

  [[nodiscard]] const Module& module() const { return module_; }
  [[nodiscard]] const Ignored& ignored() const { return ignored_; }
  [[nodiscard]] const IdVector<EntityId, Entity>& entities() const { return entities_.all; }

  [[nodiscard]] bool is_attribute_group(const Term& term) const {
    return term.entity != no_id<EntityId> &&
           entities_.all[term.entity].kind == EntityKind::attribute_group;
  }

  /// The tags in an instruction, and those that follow it before the next.
  [[nodiscard]] std::span<const Tag> tags_of(const Function&, InstructionId) const;

  /// These include the instruction's attachments, but for debug information.
  [[nodiscard]] std::vector<Term> of_instruction(const Function&, InstructionId, StringPool&) const;
  [[nodiscard]] std::vector<Term> of_header(const Function&, StringPool&) const;

  /// For a definition or a part of one. The name that it defines does not count.
  [[nodiscard]] std::vector<Term> of_definition(Span, Span name, StringPool&) const;

 private:
  [[nodiscard]] std::span<const Tag> tags_from(Offset) const;
  [[nodiscard]] EntityId entity_named_by(const CodeToken&) const;
  [[nodiscard]] bool counts(const Term&) const;
  /// The tags start at or before the first token.
  void append(const std::vector<CodeToken>&, std::span<const Tag>, std::vector<Term>&) const;

  const Module& module_;
  const Entities& entities_;
  Ignored ignored_;
  std::array<NameTable<EntityId>, 3> names_;  // of symbols, of types, and of the rest
};

}  // namespace graph
