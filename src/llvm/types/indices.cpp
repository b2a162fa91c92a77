#include "llvm/types/indices.h"

#include <algorithm>

namespace graph::llvm {
namespace {

/// LLVM folds a constant expression, and graph does not. Nor does it read every form of integer.
bool may_be_integer(const TypedValue& index, const OperandReader& reader) {
  for (const OperandId part : reader.all_parts(index.id))
    if (reader.operand(part).kind == OperandKind::expression) return true;
  return index.kind == OperandKind::expression || index.kind == OperandKind::integer;
}

}  // namespace

IndexedType follow_indices(const Operator& op, const OperandReader& reader,
                           const TypeQueries& types) {
  const bool is_gep = op.opcode == Opcode::getelementptr;
  const std::size_t first = op.opcode == Opcode::extractvalue ? 1 : 2;
  TypeId type = is_gep ? source_element_type(op, types) : op.operands[0].type;
  for (const TypedValue& index : op.operands.subspan(std::min(first, op.operands.size()))) {
    const TypeKind kind = types.kind(types.body(type));
    if (kind == TypeKind::unknown) return {unknown_type};
    // An address may be computed from any index of an array or a vector.
    if (is_gep && (kind == TypeKind::array || is_vector(kind))) {
      type = types.first_part(type);
      continue;
    }
    if (!is_structure(kind) && kind != TypeKind::array) return {type, &index};
    if (is_gep && !types.is_integer(types.scalar(index.type), 32)) return {type, &index};
    const std::optional<std::uint64_t> number = reader.integer(index);
    if (!number && may_be_integer(index, reader)) return {unknown_type};
    if (!number || *number >= types.member_count(type)) return {type, &index};
    type = types.member(type, *number);
  }
  return {type};
}

}  // namespace graph::llvm
