#include "llvm/verify/type_forms.h"

#include <unordered_map>

namespace graph::llvm {
namespace {

/// These types are never kept in memory, and so are no part of another.
bool is_abstract(const Type& type) {
  return type.kind == TypeKind::void_ ||
         (type.kind == TypeKind::opaque && contains("label metadata token", type.name.text()));
}

void check_pointer(const Context& context, StatedType pointer) {
  constexpr std::uint64_t address_spaces = 1U << 24;
  const TypeFacts& types = context.types;
  const TypeId pointee = types.first_part(pointer.id);
  if (pointee == void_type)
    context.report.error("invalid-type", pointer.span,
                         "LLVM has no pointer to void; write 'ptr', or 'i8*' up to LLVM 14");
  else if (types.kind(pointee) == TypeKind::pointer && types.parts(pointee).empty())
    context.report.error("invalid-type", pointer.span,
                         "'ptr' takes no '*'; a pointer to a pointer is 'ptr' too");
  else if (is_abstract(types[pointee]))
    context.report.error("invalid-type", pointer.span, "LLVM has no pointer to {}",
                         context.spell(pointee));
  else if (types[pointer.id].size >= address_spaces &&
           types[pointer.id].size < named_address_space(0))
    context.report.refusal(since(16), "invalid-type", pointer.span,
                           "an address space must be below {}", address_spaces);
}

void check_vector_type(const Context& context, StatedType vector) {
  const TypeId element = context.types.first_part(vector.id);
  const Type& type = context.types[element];
  const bool suits =
      context.types.bits(element) == type.size && !is_vector(type.kind) && type.size != 0;
  if (context.types[vector.id].size == 0)
    context.report.error("invalid-type", vector.span, "a vector needs at least one element");
  else if (!suits && type.kind != TypeKind::pointer && type.kind != TypeKind::integer &&
           !type.name.text().starts_with("target("))
    context.report.error("invalid-type", vector.span,
                         "a vector holds integers, floats or pointers, not {}; use an array",
                         context.spell(element));
}

void check_aggregate_type(const Context& context, StatedType aggregate) {
  const TypeFacts& types = context.types;
  const bool is_array = types.kind(aggregate.id) == TypeKind::array;
  for (const TypeId part : types.parts(aggregate.id)) {
    const Releases refused_by =
        is_abstract(types[part]) || types.kind(part) == TypeKind::function ? all_releases
        : is_array && types.kind(part) == TypeKind::scalable_vector        ? until(17)
                                                                           : no_release;
    if (!refused_by) continue;
    context.report.refusal(refused_by, "invalid-type", aggregate.span, "{} cannot hold {}{}",
                           is_array ? "an array" : "a struct", context.spell(part),
                           types.kind(part) == TypeKind::function ? "; use a pointer to it" : "");
    return;
  }
}

void check_function_type(const Context& context, StatedType function) {
  const TypeFacts& types = context.types;
  const TypeId result = types.first_part(function.id);
  if (types.kind(result) == TypeKind::function || is_called(types[result], "label") ||
      is_called(types[result], "metadata"))
    context.report.error("invalid-type", function.span, "a function cannot return {}",
                         context.spell(result));
  for (const TypeId parameter : types.parts(function.id).subspan(1)) {
    if (!context.check_defined_before(parameter, function.span, since(21))) return;
    const Type& type = types[types.body(parameter)];
    const Releases refused_by =
        parameter == void_type || type.kind == TypeKind::function ? all_releases
        : is_called(type, "label") || is_called(type, "opaque")   ? since(21)
                                                                  : no_release;
    if (!refused_by) continue;
    context.report.refusal(refused_by, "invalid-type", function.span, "a parameter cannot be {}{}",
                           context.spell(parameter),
                           parameter == void_type ? "; for no parameters, write '()'" : "");
    return;
  }
}

void check_definitions_of_types(const Context& context) {
  const TypeFacts& types = context.types;
  for (const TypeId id : types.ids())
    if (types.kind(id) == TypeKind::named && types.contains_itself(id))
      context.report.mistake(since(20), "invalid-type", types.definition(id),
                             "{} contains itself; use a pointer to it", context.spell(id));

  std::unordered_map<Name, Span> aliases;
  for (const TypeDefinition& definition : context.module.type_definitions)
    if (definition.body != unknown_type && !defines_structure(types[definition.body]))
      aliases.emplace(definition.mention.name, definition.mention.span);
  for (auto use = context.parsed.type_uses.begin();
       use != context.parsed.type_uses.end() && !aliases.empty(); ++use) {
    const auto alias = aliases.find(use->name);
    if (alias == aliases.end()) continue;
    if (use->span.begin < alias->second.begin)
      context.report
          .error("invalid-type", use->span, "{} is no struct, so it must be defined before its use",
                 quote_local(use->name))
          .add_note(alias->second, "defined here");
    aliases.erase(alias);
  }
}

/// The parts of the type are not checked.
void check_type_form(const Context& context, StatedType stated) {
  constexpr std::uint64_t widest_integer = 1U << 23;
  if (!context.types.is_known(stated.id)) return;
  const Type& type = context.types[stated.id];
  if (type.kind == TypeKind::integer && (type.size == 0 || type.size > widest_integer))
    context.report.refusal(type.size == 0 ? all_releases : since(14), "invalid-type", stated.span,
                           "an integer has from 1 to {} bits", widest_integer);
  if (type.kind == TypeKind::pointer) check_pointer(context, stated);
  if (is_vector(type.kind)) check_vector_type(context, stated);
  if (type.kind == TypeKind::array || is_structure(type.kind))
    check_aggregate_type(context, stated);
  if (type.kind == TypeKind::function) check_function_type(context, stated);
}

}  // namespace

std::vector<TypeId> check_type_forms(const Context& context) {
  std::vector<TypeId> wrong;
  IdVector<TypeId, bool> is_checked(context.types.ids().size(), false);
  const auto check = [&](StatedType type) {
    if (is_checked[type.id]) return;
    is_checked[type.id] = true;
    const std::size_t errors = context.report.error_count();
    check_type_form(context, type);
    if (context.report.error_count() == errors) return;
    wrong.push_back(type.id);
    context.report.diagnostics().last().concerns_all_functions = true;
  };
  for (const StatedType& type : context.parsed.written_types) check(type);
  for (const Global& global : context.module.globals)
    if (global.kind == GlobalKind::function) check({global.type.id, global.mention.span});
  check_definitions_of_types(context);
  return wrong;
}

}  // namespace graph::llvm
