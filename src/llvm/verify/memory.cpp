// The rules for alloca, load and store.
#include "llvm/verify/rules.h"

namespace graph::llvm {
namespace {

/// LLVM asks for a type's size as it reads an instruction that gives no alignment.
bool check_size_is_known(const Context& context, const Site& site, StatedType type) {
  const TypeId latest = context.types.last_defined_part(type.id);
  if (context.types.definition(latest).begin < type.span.begin) return true;
  const bool has_alignment =
      std::any_of(site.words.begin(), site.words.end(),
                  [](const Word& word) { return word.kind == WordKind::alignment; });
  if (!has_alignment)
    return context.check_defined_before(
        latest, type.span, site.opcode == Opcode::getelementptr ? since(4) : since(11));
  return site.opcode == Opcode::alloca_ ||
         context.check_defined_before(type.id, type.span, since(21));
}

}  // namespace

bool check_sized(const Context& context, const Site& site, StatedType type) {
  const TypeFacts& types = context.types;
  if (types.is_sized(type.id)) return check_size_is_known(context, site, type);
  const bool is_opaque = is_called(types[types.body(type.id)], "opaque");
  context.report.error("unsized-type", type.span,
                       "'{}' needs a type with a size, and {} has none{}", site.name(),
                       context.spell(type.id),
                       is_opaque ? ", as it is opaque; give it fields, or use a pointer to it"
                       : types.kind(type.id) == TypeKind::function ? "; use a pointer to it"
                                                                   : "");
  return false;
}

bool check_address(const Context& context, const Site& site, const TypedValue& pointer,
                   StatedType accessed) {
  const TypeFacts& types = context.types;
  const bool takes_vectors = site.opcode == Opcode::getelementptr;
  if ((takes_vectors ? types.scalar_kind(pointer.type) : types.kind(pointer.type)) !=
      TypeKind::pointer) {
    const bool seems_swapped =
        site.opcode == Opcode::store && types.kind(accessed.id) == TypeKind::pointer;
    context.report.error(
        "type-mismatch", pointer.span, "the address must have a pointer type, not {}{}",
        context.spell(pointer.type), seems_swapped ? "; a store takes the value first" : "");
    return false;
  }
  const std::size_t errors = context.report.error_count();
  if (types.difference(accessed.id, types.pointee(pointer.type)))
    context.report.mistake(types.typed_releases(), "pointee-mismatch", accessed.span,
                           "this is {}, but a pointer of type {} leads to {}",
                           context.spell(accessed.id), context.spell(pointer.type),
                           context.spell(types.pointee(pointer.type)));
  return context.report.error_count() == errors;
}

void check_alloca(const Context& context, const Site& site) {
  if (!check_sized(context, site, site.own_type) || site.operands.empty()) return;
  const TypedValue& count = site.operands[0];
  if (context.types.kind(count.type) != TypeKind::integer)
    context.report.error("operand-type", count.span_with_type(),
                         "the number of elements must be an integer, not {}",
                         context.spell(count.type));
  else if (site.operands.size() > 1)
    context.report.error("operand-count", site.operands[1].span_with_type(),
                         "an alloca takes one number of elements at most");
}

void check_load(const Context& context, const Site& site) {
  const TypedValue& pointer = site.operands[0];
  const StatedType loaded = site.own_type.span.empty()
                                ? StatedType{context.types.pointee(pointer.type), pointer.type_span}
                                : site.own_type;
  if (check_address(context, site, pointer, loaded) && check_sized(context, site, loaded))
    check_atomic_access(context, site, loaded);
}

void check_store(const Context& context, const Site& site) {
  const StatedType stored = {site.operands[0].type, site.operands[0].type_span};
  if (check_address(context, site, site.operands[1], stored) && check_sized(context, site, stored))
    check_atomic_access(context, site, stored);
}

}  // namespace graph::llvm
