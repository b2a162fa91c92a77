#include "llvm/types/queries.h"

namespace graph::llvm {

TypeQueries::TypeQueries(const Module& module)
    : table_(module.types), definitions_(module.types.ids().size()) {
  for (const TypeDefinition& definition : module.type_definitions) {
    const TypeId id = table_.find({TypeKind::named, 0, definition.mention.name});
    if (id != unknown_type && definitions_[id].name.empty())
      definitions_[id] = {definition.body, definition.mention.span};
  }
}

std::uint64_t TypeQueries::bits(TypeId id) const {
  const Type& element = table_[scalar(id)];
  if (is_called(element, "x86_mmx")) return 64;
  if (is_called(element, "x86_amx")) return 8192;
  const bool is_number = element.kind == TypeKind::integer || element.kind == TypeKind::byte ||
                         element.kind == TypeKind::floating;
  return is_number ? element.size * (is_vector(id) ? table_[id].size : 1) : 0;
}

}  // namespace graph::llvm
