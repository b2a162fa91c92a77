#pragma once

#include <cstdint>
#include <vector>

#include "ast/function.h"
#include "llvm/syntax/semantic_value.h"

namespace graph::llvm {

/// What the grammar has found out about one statement. It holds places in the text and no names, so
/// the StatementCache can use it again for a line that differs only in its names and numbers.
struct Statement {
  enum class Kind : std::uint8_t { instruction, label, debug_record, metadata_definition, header };

  struct Operand {
    Span span;
    std::uint32_t part_count = 0;

    /// The name that this operand is, or that it is the address of or an offset from; else `no_id`.
    OperandId base = no_id<OperandId>;
    OperandKind kind = OperandKind::local;
    Role role = Role::value;
    Opcode opcode = Opcode::invalid;  // of a constant expression
    bool is_part = false;
  };

  struct Successor {
    Span label;
    Span case_value;
    EdgeKind kind;
  };

  struct Tag {
    Span span;
    TagKind kind;
    Span loop = {};  // the node, if this is the attachment `!llvm.loop`
  };

  /// What Part::types needs of a line; see builder_details.cpp.
  struct Detail {
    enum class Kind : std::uint8_t { own_type, operand_type, implied_type, word, metadata_use };
    Span span = {};
    OperandId operand = {};
    SimpleType base = {};  // of a type, under its stars
    std::uint32_t stars = 0;
    Kind kind = Kind::word;
    WordKind word = {};
  };

  /// A place in the line that only some parts need, or only a header has.
  struct Fact {
    enum class Kind : std::uint8_t { allocated_type, location, loop, profile, parameter };
    Span span;
    Kind kind;
  };

  /// All but the lists.
  struct Head {
    Kind kind = Kind::instruction;
    Opcode opcode = Opcode::invalid;
    bool has_result = false;
    bool is_inline_assembly = false;
    bool names_pointee = false;          // as a load or a getelementptr has since 3.7
    bool is_distinct = false;            // of a metadata node
    Linkage linkage = Linkage::public_;  // of a function
    Span span = {};                      // less the attachments
    Span name = {};                      // of the result, the function or the metadata node
    Span callee = {};
  };

  Head head;
  IdVector<OperandId, Operand> operands;
  std::vector<Successor> successors;
  std::vector<Fact> facts;
  std::vector<Tag> tags;        // with Part::entities
  std::vector<Detail> details;  // only on the way to and from the cache

  void clear() {
    head = {};
    operands.clear();
    successors.clear();
    facts.clear();
    tags.clear();
    details.clear();
  }

  /// The lists are mostly empty, and an assignment takes longer to find that out.
  void copy_from(const Statement& other) {
    head = other.head;
    const auto copy = [](auto& to, const auto& from) {
      if (!to.empty() || !from.empty()) to = from;
    };
    copy(operands, other.operands);
    copy(successors, other.successors);
    copy(facts, other.facts);
    copy(tags, other.tags);
    copy(details, other.details);
  }

  /// Replaces each offset with what `move` makes of it.
  template <class Move>
  void move_offsets(Move move) {
    const auto apply = [&](Span& span) { span = {move(span.begin), move(span.end)}; };
    apply(head.span);
    apply(head.name);
    apply(head.callee);
    for (Fact& fact : facts) apply(fact.span);
    for (Operand& operand : operands) apply(operand.span);
    for (Successor& successor : successors) {
      apply(successor.label);
      apply(successor.case_value);
    }
    for (Detail& detail : details) apply(detail.span);
    for (Tag& tag : tags) {
      apply(tag.span);
      apply(tag.loop);
    }
  }
};

}  // namespace graph::llvm
