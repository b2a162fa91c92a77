// The rules for reaching into aggregates and vectors.
#include "llvm/types/indices.h"
#include "llvm/verify/rules.h"

namespace graph::llvm {
namespace {

std::string describe_range(const Context& context, TypeId type) {
  const std::uint64_t count = context.types.member_count(type);
  const bool is_array = context.types.kind(type) == TypeKind::array;
  return fmt::format("{} has {}{}", context.spell(type),
                     counted(count, is_array ? "element" : "field"),
                     count == 0 ? "" : fmt::format(", so its last index is {}", count - 1));
}

/// Says why an index selects nothing from a type.
std::string explain_index(const Context& context, const Site& site, const IndexedType& indexed) {
  const TypeFacts& types = context.types;
  const TypedValue& index = *indexed.wrong_index;
  const std::string type = context.spell(indexed.type);
  const TypeKind kind = types.kind(types.body(indexed.type));
  const bool is_gep = site.opcode == Opcode::getelementptr;
  if (kind == TypeKind::pointer && is_gep)
    return fmt::format(
        "this index would go through a pointer, {}, but getelementptr reads no memory; load the "
        "pointer first",
        type);
  if (kind == TypeKind::pointer)
    return fmt::format("'{}' reaches into a struct or an array, not through {}; load it first",
                       site.name(), type);
  if (is_vector(kind))
    return fmt::format("'{}' does not reach into a vector such as {}; use '{}element'", site.name(),
                       type, site.opcode == Opcode::extractvalue ? "extract" : "insert");
  if (!is_structure(kind) && kind != TypeKind::array)
    return fmt::format("one index too many: {} has no parts{}", type,
                       is_gep && &index == &site.operands[2]
                           ? ", and the first index has already stepped over the pointer"
                           : "");
  if (is_gep && !types.is_integer(types.scalar(index.type), 32))
    return fmt::format("the index of a field of {} must be i32, not {}", type,
                       context.spell(index.type));
  if (!site.reader.integer(index))
    return fmt::format("the index of a field of {} must be a constant number", type);
  return fmt::format("there is no index {}: {}", context.text(index.span),
                     describe_range(context, indexed.type));
}

/// Returns the type that the indices reach, which is unknown after an error.
TypeId check_indices(const Context& context, const Site& site) {
  const IndexedType indexed = follow_indices(site, site.reader, context.types);
  if (indexed.wrong_index == nullptr) return indexed.type;
  Diagnostic& fault = context.report.error("wrong-index", indexed.wrong_index->span_with_type(),
                                           "{}", explain_index(context, site, indexed));
  if (context.types.kind(indexed.type) == TypeKind::named)
    fault.add_note(context.types.definition(indexed.type), "the type is defined here");
  return unknown_type;
}

/// This and the next return false after an error.
bool check_integer_index(const Context& context, const TypedValue& index, bool may_be_vector) {
  const TypeFacts& types = context.types;
  if ((may_be_vector ? types.scalar_kind(index.type) : types.kind(index.type)) == TypeKind::integer)
    return true;
  context.report.error("wrong-index", index.span_with_type(), "an index must be an integer, not {}",
                       context.spell(index.type));
  return false;
}

bool check_vector(const Context& context, const Site& site) {
  const TypedValue& vector = site.operands[0];
  if (context.types.is_vector(vector.type)) return true;
  const TypeKind kind = context.types.kind(context.types.body(vector.type));
  const bool is_aggregate = is_structure(kind) || kind == TypeKind::array;
  context.report.error("operand-type", vector.span_with_type(), "'{}' takes a vector, not {}{}",
                       site.name(), context.spell(vector.type),
                       !is_aggregate                           ? ""
                       : site.opcode == Opcode::extractelement ? "; use 'extractvalue'"
                       : site.opcode == Opcode::insertelement  ? "; use 'insertvalue'"
                                                               : "");
  return false;
}

void check_mask(const Context& context, const Site& site) {
  const TypeFacts& types = context.types;
  const TypeId vector = site.operands[0].type;
  const TypedValue& mask = site.operands[2];
  if (types.kind(mask.type) != types.kind(vector) ||
      !types.is_integer(types.scalar(mask.type), 32) || mask.kind == OperandKind::local) {
    context.report.error("wrong-index", mask.span_with_type(),
                         "a mask must be a constant vector of i32");
    return;
  }
  if (mask.kind != OperandKind::aggregate) return;
  for (const OperandId id : site.reader.all_parts(mask.id)) {
    const TypedValue element = site.reader[id];
    if (element.kind == OperandKind::expression) return;
    if (site.reader.integer(element).value_or(0) < 2 * types[vector].size) continue;
    context.report.error("wrong-index", element.span,
                         "there is no element {}: two vectors of {} have {}, counted from 0",
                         context.text(element.span), context.spell(vector), 2 * types[vector].size);
    return;
  }
}

}  // namespace

void check_element_pointer(const Context& context, const Site& site) {
  const TypeFacts& types = context.types;
  if (!check_address(context, site, site.operands[0], site.own_type)) return;
  TypeId vector = site.operands[0].type;
  for (const TypedValue& index : site.operands.subspan(1)) {
    if (!check_integer_index(context, index, true)) return;
    if (!types.is_vector(vector)) vector = index.type;
    if (!types.is_vector(index.type) || types.have_same_length(vector, index.type)) continue;
    context.report.error("wrong-index", index.span_with_type(),
                         "this index is {}, but an earlier operand, {}, has another length",
                         context.spell(index.type), context.spell(vector));
    return;
  }
  const Span place = site.own_type.span.empty() ? site.operands[0].type_span : site.own_type.span;
  // Old releases let the first index step over an opaque type, if it was the only one. A constant
  // with no index is just its pointer.
  const bool may_be_unsized = (site.own_type.span.empty() && site.operands.size() <= 2) ||
                              (site.function == nullptr && site.operands.size() == 1);
  if (may_be_unsized || check_sized(context, site, {source_element_type(site, types), place}))
    check_indices(context, site);
}

void check_member_access(const Context& context, const Site& site) {
  if (!context.check_defined_before(site.operands[0].type, site.operands[0].type_span,
                                    all_releases))
    return;
  const TypeId member = check_indices(context, site);
  if (site.opcode == Opcode::insertvalue)
    context.compare(site.operands[1].type, member, "type-mismatch",
                    site.operands[1].span_with_type(),
                    "this value is {}, but the part that it replaces is {}");
}

void check_element_access(const Context& context, const Site& site) {
  if (check_vector(context, site) && check_integer_index(context, site.operands.back(), false) &&
      site.opcode == Opcode::insertelement)
    context.compare(site.operands[1].type, context.types.first_part(site.operands[0].type),
                    "type-mismatch", site.operands[1].span_with_type(),
                    "this value is {}, but the vector's elements are {}");
}

void check_shuffle(const Context& context, const Site& site) {
  if (check_vector(context, site) &&
      context.compare(site.operands[1].type, site.operands[0].type, "type-mismatch",
                      site.operands[1].span_with_type(),
                      "this vector is {}, but the first is {}") == nullptr)
    check_mask(context, site);
}

}  // namespace graph::llvm
