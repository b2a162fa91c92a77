#include "llvm/verify/comparable_types.h"

#include <algorithm>

namespace graph::llvm {
namespace {

/// Whether a name in this module stands for another type than a struct of its own.
bool has_aliases(const Module& module) {
  return std::any_of(module.type_definitions.begin(), module.type_definitions.end(),
                     [&](const TypeDefinition& definition) {
                       const Type& body = module.types[definition.body];
                       const bool is_opaque_struct =
                           body.kind == TypeKind::opaque && body.name.text() == "opaque";
                       return body.kind != TypeKind::structure &&
                              body.kind != TypeKind::packed_structure && !is_opaque_struct;
                     });
}

}  // namespace

ComparableTypes::ComparableTypes(const Module& module) {
  const bool names_are_unknown = has_aliases(module);
  TypeTable table;
  for (const TypeId id : module.types.ids()) {
    const Type& type = module.types[id];
    if (type.kind == TypeKind::pointer || type.kind == TypeKind::function) {
      erased_.add(table.intern({type.kind}));
      continue;
    }
    std::vector<TypeId> parts;
    for (const TypeId part : module.types.parts(id)) parts.push_back(erased_[part]);
    // A target's type has many spellings, and old releases take `label` and `metadata` in odd
    // places.
    const bool is_unknown = (type.kind == TypeKind::opaque && type.name.text() != "token") ||
                            (type.kind == TypeKind::named && names_are_unknown) ||
                            std::find(parts.begin(), parts.end(), unknown_type) != parts.end();
    erased_.add(is_unknown ? unknown_type : table.intern(type, parts));
  }
}

}  // namespace graph::llvm
