#include "bril/semantics.h"

#include "bril/opcodes.h"
#include "bril/run/value.h"
#include "bril/spelling.h"

namespace graph::bril {
namespace {

NumberType number_type_of(Tags tag) {
  if (tag == tag_bool) return boolean_type;
  if (tag == tag_char) return {NumberType::Kind::character, 32};
  if (tag == tag_float) return {NumberType::Kind::floating, 64};
  return tag == tag_int ? NumberType{NumberType::Kind::signed_, 64} : NumberType();
}

Constant literal_of(const Item& item) {
  if (item.value.kind == ValueKind::null ||
      (item.value.kind == ValueKind::string && !is_one_character(item.value.word.text)))
    return {};
  const Value value = constant_value(item.value, item.type);
  return {value.bits, number_type_of(static_cast<Tags>(value.head))};
}

Operation operation_of(const Item& item) {
  const Signature* const signature = find_signature(item.op.text);
  if (signature == nullptr || item.is_broken ||
      (signature->is_regular() && item.args.size() != signature->arity()))
    return {};
  return {.op = signature->op,
          .relations = signature->relations,
          .returns = signature->opcode == Opcode::ret,
          .result = number_type_of(tags_of(signature->result))};
}

bool may_be_pointer(const graph::Function& function, ValueId value, const TypeTable& types) {
  const std::span<const DefinitionId> definitions = function.def_use->definitions[value];
  if (definitions.empty()) return false;
  const TypeKind kind = types.kind(function.types->definitions[definitions[0]]);
  return kind != TypeKind::integer && kind != TypeKind::floating;
}

}  // namespace

void add_semantics(const Function& from, const TypeTable& types, graph::Function& to) {
  Semantics& semantics = *to.semantics;
  for (const Item& item : from.items) {
    if (item.label) continue;
    const Instruction& instruction = to.instructions[semantics.operations.add(operation_of(item))];
    std::uint32_t arguments = 0;
    for (const OperandId id : instruction.operands) {
      OperandUse use{.size = 1, .is_whole = true};
      if (!to.operand(id).is_name()) use.literal = literal_of(item);
      if (const ValueId value = to.def_use->used_value[id]; value != no_id<ValueId>) {
        use.argument = arguments++;
        use.may_be_pointer = may_be_pointer(to, value, types);
      }
      semantics.operands.add(use);
    }
  }
}

}  // namespace graph::bril
