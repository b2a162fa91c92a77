#include "llvm/types/operator.h"

#include <algorithm>

#include "llvm/notation.h"
#include "llvm/syntax/skim.h"

namespace graph::llvm {

Offset start_of_opcode(std::string_view text, const Function& function,
                       const Instruction& instruction) {
  const Span name = function.first_result(instruction).span;
  if (name.empty()) return instruction.span.begin;
  const bool is_as_printed = text.substr(name.end, 3) == " = " && is_letter(text[name.end + 3]);
  return is_as_printed ? name.end + 3 : skip_trivia(text, skip_trivia(text, name.end) + 1);
}

std::optional<std::uint64_t> OperandReader::scalar_integer(const TypedValue& value) const {
  if (value.kind == OperandKind::zero) return 0;
  if (value.kind != OperandKind::integer) return std::nullopt;
  // The indices of extractvalue and insertvalue have no type.
  const Type type =
      value.type == unknown_type ? Type{TypeKind::integer, 64} : module_.types[value.type];
  return integer_value(slice(module_.text, value.span), type);
}

std::optional<std::uint64_t> OperandReader::integer(const TypedValue& value) const {
  const IdRange<OperandId> parts = all_parts(value.id);
  if (value.kind != OperandKind::aggregate || parts.empty()) return scalar_integer(value);
  const std::optional<std::uint64_t> first = scalar_integer((*this)[parts.first]);
  for (const OperandId part : parts)
    if (scalar_integer((*this)[part]) != first) return std::nullopt;
  return first;
}

std::span<const TypedValue> OperandReader::direct_parts(OperandId whole) {
  buffer_.clear();
  // In postfix order the parts can be told apart only from the last one back.
  for (IdRange<OperandId> rest = all_parts(whole); !rest.empty();
       rest.last = all_parts(rest.back()).first)
    buffer_.push_back((*this)[rest.back()]);
  std::reverse(buffer_.begin(), buffer_.end());
  return buffer_;
}

Operator OperandReader::read(const Function& function, InstructionId id) {
  const Instruction& instruction = function.instructions[id];
  buffer_.clear();
  for (const OperandId each : instruction.operands)
    if (const Operand& operand = operands_[each];
        !operand.is_part && operand.role != Role::target && operand.role != Role::predecessor)
      buffer_.push_back((*this)[each]);

  const Span span = {start_of_opcode(module_.text, function, instruction), instruction.span.end};
  return {opcode_of(instruction), span, function.types->instructions[id], buffer_};
}

Operator OperandReader::read(const Composite& expression) {
  return {expression.opcode, operands_[expression.operand].mention.span, expression.own_type,
          direct_parts(expression.operand)};
}

}  // namespace graph::llvm
