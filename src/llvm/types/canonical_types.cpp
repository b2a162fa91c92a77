#include <algorithm>

#include "llvm/types/complete.h"
#include "llvm/types/queries.h"

namespace graph::llvm {
namespace {

bool has_second_spellings(const ParsedModule& parsed) {
  const Module& module = parsed.module;
  const auto is_alias = [&](const TypeDefinition& definition) {
    return !defines_structure(module.types[definition.body]);
  };
  return parsed.uses(Construct::named_address_space) ||
         (parsed.uses(Construct::typed_pointer) && parsed.uses(Construct::opaque_pointer)) ||
         std::any_of(module.type_definitions.begin(), module.type_definitions.end(), is_alias);
}

/// `canonical` has the ids of all the types that come before this one.
TypeId canonical_form(TypeId id, const IdVector<TypeId, TypeId>& canonical,
                      const TypeQueries& types, ParsedModule& parsed) {
  Type type = types[id];
  if (type.kind == TypeKind::named) {
    const TypeId body = types.body(id);
    if (body == unknown_type || defines_structure(types[body])) return id;
    // A second name must be defined before its first use.
    return body < id ? canonical[body] : unknown_type;
  }
  std::vector<TypeId> parts;
  for (const TypeId part : types.parts(id)) parts.push_back(canonical[part]);
  if (type.kind == TypeKind::pointer) {
    if (type.size >= named_address_space(0))
      type.size = address_space_of(parsed, static_cast<char>(type.size));
    if (!has_typed_pointers(parsed)) parts.clear();
  }
  return parsed.module.types.intern(type, parts);
}

}  // namespace

std::uint64_t address_space_of(const ParsedModule& parsed, char letter) {
  const std::string_view layout = slice(parsed.module.text, parsed.data_layout);
  for (std::size_t at = 1; at < layout.size(); ++at)
    if (layout[at] == letter && (at == 1 || layout[at - 1] == '-'))
      return leading_number(layout.substr(at + 1));
  return 0;
}

void canonicalize_types(ParsedModule& parsed) {
  if (!has_second_spellings(parsed)) return;
  const TypeQueries types(parsed.module);
  IdVector<TypeId, TypeId> canonical;
  for (const TypeId id : types.ids()) canonical.add(canonical_form(id, canonical, types, parsed));
  // A pointer such as `void*` is wrong even where what it points to makes no difference.
  const std::vector<StatedType> as_written = parsed.written_types;
  renumber_types(parsed, canonical);
  for (std::size_t i = 0; i < as_written.size(); ++i)
    if (types.kind(as_written[i].id) == TypeKind::pointer && !has_typed_pointers(parsed) &&
        !types.parts(as_written[i].id).empty())
      parsed.written_types[i] = as_written[i];
}

}  // namespace graph::llvm
