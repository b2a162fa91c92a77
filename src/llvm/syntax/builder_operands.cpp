// The Builder's calls for operands and for the parts of particular instructions.
#include <algorithm>

#include "llvm/floats.h"
#include "llvm/syntax/builder.h"

namespace graph::llvm {

OperandId Builder::record_operand(OperandKind kind, Span span, Role role) {
  if (parts_.has(Part::types)) operand_types_.add({});
  if (kind == OperandKind::string && lists_entities()) add_tag(span, TagKind::string);
  const OperandId base =
      kind <= OperandKind::global ? statement_.operands.next_id() : no_id<OperandId>;
  return statement_.operands.add({.span = span, .base = base, .kind = kind, .role = role});
}

OperandId Builder::add_composite(Composite composite, Span span) {
  const bool is_expression = composite.kind == CompositeKind::expression;
  const OperandId id = composite.operand =
      operand(is_expression ? OperandKind::expression : OperandKind::aggregate, span);
  if (id == no_id<OperandId>) return id;
  if (parts_.has(Part::types)) composites_.push_back(composite);
  auto& operands = statement_.operands;
  operands[id].opcode = composite.opcode;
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

OperandId Builder::aggregate(CompositeKind kind, Span span) {
  const OperandId id = add_composite({.kind = kind}, span);
  if (id != no_id<OperandId>) statement_.operands[id].base = no_id<OperandId>;
  return id;
}

/// A cast or a getelementptr has the base of its first operand.
OperandId Builder::address_expression(Opcode opcode, Span flags, StatedType own_type, Span span) {
  if (opcode == Opcode::getelementptr)
    note(own_type.span.empty() ? Construct::implied_pointee : Construct::explicit_pointee, span);
  return add_composite({.opcode = opcode, .own_type = own_type, .flags = flags}, span);
}

OperandId Builder::expression(Opcode opcode, Span span) {
  const OperandId id = add_composite({.opcode = opcode}, span);
  if (id != no_id<OperandId>) statement_.operands[id].base = no_id<OperandId>;
  return id;
}

OperandId Builder::block_address(Span function, Span label, Span whole) {
  operand(OperandKind::global, function, Role::mention);
  operand(OperandKind::label, label, Role::mention);
  return aggregate(CompositeKind::block_address, whole);
}

void Builder::float_literal(Span span) {
  if (verifies() && float_form(text(span)) == FloatForm::other)
    note(Construct::new_float_literal, span);
}

TypedOperand Builder::label_value(Span name) {
  return typed({label_type()}, operand(OperandKind::label, name, Role::mention));
}

void Builder::metadata_operand(Span node) {
  operand(OperandKind::metadata, node);
  if (!verifies() || !text(node).starts_with("!DIArgList")) return;
  facts_.debug_records.push_back(node);
  is_usual_ = false;
}

/// A label is only ever mentioned, so it is its lack of a type that shows it to be metadata.
void Builder::wrap_in_metadata(TypedOperand value) {
  use_as(value.operand, Role::mention);
  if (is_label(value.type)) typed({}, value.operand);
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
  using Kind = Statement::Fact::Kind;
  if (text(kind) == "!prof" && !in_function()) facts_.profile = node;
  if (text(kind) == "!prof" && parts_.has(Part::profile)) set_fact(Kind::profile, node);
  if (text(kind) == "!dbg" && parts_.has(Part::debug_info)) set_fact(Kind::location, node);
  if (text(kind) == "!llvm.loop" && parts_.has(Part::debug_info)) set_fact(Kind::loop, node);
}

/// Of two attachments of one kind, the later one counts.
void Builder::set_fact(Statement::Fact::Kind kind, Span span) {
  std::erase_if(statement_.facts, [&](const Statement::Fact& fact) { return fact.kind == kind; });
  statement_.facts.push_back({span, kind});
}

void Builder::predicate(Opcode opcode, Span span) {
  const std::string_view word = text(span);
  const WordList known = info(opcode).predicates;
  if (contains(known, word)) return;
  const OpcodeInfo& other = info(opcode == Opcode::icmp ? Opcode::fcmp : Opcode::icmp);
  const std::string hint = fmt::format("; it is one of {}, which compares {}", other.spelling,
                                       opcode == Opcode::icmp ? "floats" : "integers and pointers");
  reject(span,
         fmt::format("{} is no predicate of {}, which takes: {}{}", quote(word),
                     info(opcode).spelling, known, contains(other.predicates, word) ? hint : ""));
}

void Builder::cast(Opcode opcode, OperandId from, StatedType to) {
  if (info(opcode).keeps_address) use_as(from, Role::offset);
  own_type(to);
}

/// What is allocated includes the count, if one follows the type.
void Builder::allocate(StatedType type) {
  const Offset end = std::max(type.span.end, end_of_count_);
  if (parts_.has(Part::variables))
    set_fact(Statement::Fact::Kind::allocated_type, {type.span.begin, end});
  own_type(type);
}

void Builder::pointer_operand(StatedType pointee, OperandId pointer, Role role) {
  statement_.head.names_pointee = true;
  use_as(pointer, role);
  own_type(pointee);
}

void Builder::old_style_pointer(StatedType type, OperandId pointer, Role role) {
  const TypeKind kind = types_.kind(type.id);
  const bool is_typed_pointer = kind == TypeKind::pointer && !types_.parts(type.id).empty();
  if (is_typed_pointer || kind == TypeKind::named || kind == TypeKind::vector)
    note(Construct::implied_pointee, type.span);
  else
    reject(Span::at(type.span.end),
           "expected two types, the value's and then the pointer's, as in 'i32, ptr %p'");
  typed(type, pointer);
  use_as(pointer, role);
}

void Builder::pad(OperandId value) {
  typed({types_.intern({TypeKind::opaque, 0, Name("token")})}, value);
}

TypeId Builder::incoming(TypeId type, OperandId value, Span block) {
  typed({type}, value);
  operand(OperandKind::label, block, Role::predecessor);
  return type;
}

void Builder::call(StatedType type, OperandId callee, Span callee_span) {
  Statement::Head& head = statement_.head;
  head.is_inline_assembly = first_assembly_.begin == callee_span.begin;
  head.callee = callee_span;
  typed({own_pointer_}, callee);
  // An offset from a function is no call of that function.
  if (callee != no_id<OperandId> && statement_.operands[callee].opcode != Opcode::getelementptr)
    use_as(callee, Role::callee);

  own_type(type);
  const TypeKind kind = types_.kind(type.id);
  head.has_result =
      (kind == TypeKind::function ? types_.first_part(type.id) : type.id) != void_type;
  // Before 3.7 a pointer to a function was the callee's type, and since then it is the result's. A
  // name may stand for a function's type too.
  const TypeKind target = types_.kind(types_.first_part(type.id));
  const bool is_ambiguous =
      kind == TypeKind::pointer && (target == TypeKind::function || target == TypeKind::named);
  if (is_ambiguous || kind == TypeKind::named) unclear_call_type_ = type.id;
}

void Builder::successor(Span label, EdgeKind kind, Span case_value) {
  operand(OperandKind::label, label, Role::target);
  statement_.successors.push_back({label, case_value, kind});
}

void Builder::catch_switch() {
  // LLVM lists the unwind target first, though it is written last.
  auto& all = statement_.successors;
  if (all.back().kind == EdgeKind::unwind) std::rotate(all.begin(), all.end() - 1, all.end());
}

}  // namespace graph::llvm
