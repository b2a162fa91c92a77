// The Builder's calls for operands and for the parts of particular instructions.
#include <algorithm>

#include "llvm/syntax/builder.h"

namespace graph::llvm {

OperandId Builder::record_operand(OperandKind kind, Span span, Role role) {
  if (parts_.has(Part::types)) operand_types_.add({});
  const OperandId base =
      kind <= OperandKind::global ? statement_.operands.next_id() : no_id<OperandId>;
  return statement_.operands.add({.span = span, .base = base, .kind = kind, .role = role});
}

OperandId Builder::add_composite(OperandKind kind, Span span) {
  const OperandId id = operand(kind, span);
  if (id == no_id<OperandId>) return id;
  auto& operands = statement_.operands;
  std::uint32_t first = index_of(id);
  // Each step goes back over one direct part, with all that it is built from.
  while (first > 0 && operands[id_at<OperandId>(first - 1)].span.begin >= span.begin) {
    Statement::Operand& part = operands[id_at<OperandId>(first - 1)];
    part.is_part = true;
    operands[id].base = part.base;
    first -= part.part_count + 1;
  }
  operands[id].part_count = index_of(id) - first;
  return id;
}

OperandId Builder::aggregate(Span span) {
  const OperandId id = add_composite(OperandKind::aggregate, span);
  if (id != no_id<OperandId>) statement_.operands[id].base = no_id<OperandId>;
  return id;
}

/// A cast or a getelementptr has the base of its first operand.
OperandId Builder::address_expression(Opcode opcode, Span span) {
  const OperandId id = add_composite(OperandKind::expression, span);
  if (id != no_id<OperandId>) statement_.operands[id].opcode = opcode;
  return id;
}

OperandId Builder::expression(Opcode opcode, Span span) {
  const OperandId id = address_expression(opcode, span);
  if (id != no_id<OperandId>) statement_.operands[id].base = no_id<OperandId>;
  return id;
}

OperandId Builder::block_address(Span function, Span label, Span whole) {
  if (lists_entities()) parsed_.block_addresses.push_back({mention(function).name, mention(label)});
  operand(OperandKind::global, function, Role::mention);
  operand(OperandKind::label, label, Role::mention);
  return aggregate(whole);
}

OperandId Builder::inline_assembly(Span span) {
  // The arguments come later, so the first value of a call is its callee.
  if (first_assembly_.empty()) first_assembly_ = span;
  return operand(OperandKind::assembly, span);
}

Operand Builder::finish_operand(OperandId id) {
  const Statement::Operand& from = statement_.operands[id];
  Operand to{{{}, from.span}, from.part_count, from.kind, from.role, from.is_part};
  if (to.is_name()) to.mention = mention(from.span);
  if (to.kind == OperandKind::expression) to.mention.name = Name(info(from.opcode).spelling);
  // A label that is a part is in a `blockaddress`, and follows its function's name.
  if (to.kind == OperandKind::label && to.is_part &&
      mention(statement_.operands[id_at<OperandId>(index_of(id) - 1)].span).name !=
          functions_.function().mention.name)
    to.kind = OperandKind::foreign_label;
  return to;
}

/// What is done with the address that a constant expression yields is done with its base.
void Builder::use_as(OperandId id, Role role) {
  if (id == no_id<OperandId>) return;
  Statement::Operand& operand = statement_.operands[id];
  operand.role = role;
  if (operand.base != no_id<OperandId>) statement_.operands[operand.base].role = role;
}

void Builder::use_metadata(Span id) {
  if (verifies()) parsed_.metadata_uses.push_back(metadata_mention(id));
}

void Builder::attach(Span kind, Span node, Span whole) {
  if (lists_entities()) tag_attachment(kind, node, whole);
  if (text(kind) == "!dbg") statement_.head.location = node;
  if (text(kind) == "!prof") statement_.head.profile = node;
}

Operation Builder::compare(Opcode opcode, Span predicate, TypeId type, OperandId second) {
  const WordList known = info(opcode).predicates;
  if (!contains(known, text(predicate)))
    reject(predicate, fmt::format("{} is no predicate of {}, which takes: {}",
                                  quote(text(predicate)), info(opcode).spelling, known));
  typed({type}, second);
  const TypeKind kind = types_.kind(type);
  const bool is_scalar = kind == TypeKind::integer || kind == TypeKind::byte ||
                         kind == TypeKind::floating || kind == TypeKind::pointer;
  return {opcode, is_scalar ? simple_type({TypeKind::integer, 1}, {}) : unknown_type};
}

Operation Builder::cast(Opcode opcode, OperandId from, StatedType to) {
  if (info(opcode).keeps_address) use_as(from, Role::offset);
  return {opcode, own_type(to)};
}

/// What is allocated includes the count, if one follows the type.
Operation Builder::allocate(Opcode opcode, StatedType type) {
  Span& allocated = statement_.head.allocated_type;
  allocated = {type.span.begin, std::max(type.span.end, allocated.end)};
  own_type(type);
  return {opcode, plain_pointer()};
}

TypeId Builder::load(StatedType type, OperandId pointer) {
  parsed_.has_explicit_types = true;
  use_as(pointer, Role::load);
  return own_type(type);
}

TypeId Builder::element_pointer(StatedType type, TypedOperand base, bool has_scalar_indices) {
  parsed_.has_explicit_types = true;
  use_as(base.operand, Role::offset);
  own_type(type);
  return has_scalar_indices && types_.kind(base.type) == TypeKind::pointer ? plain_pointer()
                                                                           : unknown_type;
}

void Builder::old_style_pointer(StatedType type, OperandId pointer, Role role) {
  parsed_.has_old_pointers = true;
  const TypeKind kind = types_.kind(type.id);
  const bool is_typed_pointer = kind == TypeKind::pointer && !types_.parts(type.id).empty();
  if (!is_typed_pointer && kind != TypeKind::named && kind != TypeKind::vector)
    reject(Span::at(type.span.end),
           "expected two types, the value's and then the pointer's, as in 'i32, ptr %p'");
  typed(type, pointer);
  use_as(pointer, role);
}

TypeId Builder::incoming(TypeId type, OperandId value, Span block) {
  typed({type}, value);
  operand(OperandKind::label, block, Role::predecessor);
  return type;
}

TypeId Builder::call(StatedType type, OperandId callee, Span callee_span) {
  Statement::Head& head = statement_.head;
  head.is_inline_assembly = first_assembly_.begin == callee_span.begin;
  head.callee = callee_span;
  typed({plain_pointer()}, callee);
  // An offset from a function is no call of that function.
  if (callee != no_id<OperandId> && statement_.operands[callee].opcode != Opcode::getelementptr)
    use_as(callee, Role::callee);

  own_type(type);
  const TypeKind kind = types_.kind(type.id);
  if (kind == TypeKind::function) return types_.first_part(type.id);
  // Before 3.7 a pointer to a function was the callee's type, and since then it is the result's. A
  // name may stand for a function's type too.
  const TypeKind target = types_.kind(types_.first_part(type.id));
  const bool is_ambiguous =
      kind == TypeKind::pointer && (target == TypeKind::function || target == TypeKind::named);
  if (is_ambiguous || kind == TypeKind::named) unclear_call_type_ = type.id;
  return is_ambiguous ? unknown_type : type.id;
}

void Builder::successor(Span label, EdgeKind kind, Span case_value) {
  operand(OperandKind::label, label, Role::target);
  statement_.successors.push_back({label, case_value, kind});
}

Operation Builder::catch_switch(Opcode opcode) {
  // LLVM lists the unwind target first, though it is written last.
  auto& all = statement_.successors;
  if (all.back().kind == EdgeKind::unwind) std::rotate(all.begin(), all.end() - 1, all.end());
  return {opcode, token_type()};
}

}  // namespace graph::llvm
