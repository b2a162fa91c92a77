#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// An operand, with the type that the text gives it.
struct TypedValue {
  OperandId id{};
  OperandKind kind = OperandKind::local;
  Role role = Role::value;
  TypeId type = unknown_type;
  Span span;
  Span type_span;  // empty if the type is implied, as it is for the second operand of `add`

  [[nodiscard]] Span span_with_type() const {
    return {type_span.empty() ? span.begin : type_span.begin, span.end};
  }
};

/// An instruction or a constant expression. As in LLVM's class of this name, the rules for their
/// types need not know which.
struct Operator {
  Opcode opcode = Opcode::invalid;
  Span span;  // from the opcode on
  StatedType own_type;
  std::span<const TypedValue> operands;  // less the targets of jumps and the blocks of a phi
};

/// Where an instruction goes on after the name of its result.
[[nodiscard]] Offset start_of_opcode(std::string_view text, const Function&, const Instruction&);

/// The operands of one function, or those outside all functions. What its functions return is valid
/// until the next call of one of them.
class OperandReader {
 public:
  OperandReader(const Module& module, const Function& function)
      : module_(module), operands_(*function.operands), types_(function.types->operands) {}
  explicit OperandReader(const ParsedModule& parsed)
      : module_(parsed.module),
        operands_(parsed.constants.operands),
        types_(parsed.constants.types) {}

  TypedValue operator[](OperandId id) const {
    const Operand& operand = operands_[id];
    return {id, operand.kind, operand.role, types_[id].id, operand.mention.span, types_[id].span};
  }
  [[nodiscard]] const Operand& operand(OperandId id) const { return operands_[id]; }

  /// The bits of an integer constant, or of each element of a vector of equal ones.
  [[nodiscard]] std::optional<std::uint64_t> integer(const TypedValue&) const;

  /// All that a constant is built from, however deep.
  [[nodiscard]] IdRange<OperandId> all_parts(OperandId id) const {
    return parts_of(id, operands_[id]);
  }

  std::span<const TypedValue> direct_parts(OperandId);
  Operator read(const Function&, InstructionId);
  Operator read(const Composite& expression);

 private:
  [[nodiscard]] std::optional<std::uint64_t> scalar_integer(const TypedValue&) const;

  const Module& module_;
  const IdVector<OperandId, Operand>& operands_;
  const IdVector<OperandId, StatedType>& types_;
  std::vector<TypedValue> buffer_;
};

}  // namespace graph::llvm
