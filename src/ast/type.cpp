#include "ast/type.h"

#include <algorithm>

namespace graph {
namespace {

std::size_t hash_of(const Type& type, std::span<const TypeId> parts) {
  constexpr std::size_t prime = 1'000'003;
  auto hash = static_cast<std::size_t>(type.size) * prime + static_cast<std::size_t>(type.kind);
  hash = hash * prime + type.name.hash();
  for (const TypeId part : parts) hash = hash * prime + index_of(part);
  return hash;
}

}  // namespace

TypeTable::TypeTable() {
  entries_.add({{TypeKind::unknown}});
  intern({TypeKind::void_});
}

TypeId TypeTable::find(const Type& type, std::span<const TypeId> its_parts) const {
  for (auto [entry, end] = by_hash_.equal_range(hash_of(type, its_parts)); entry != end; ++entry) {
    const std::span<const TypeId> known = parts(entry->second);
    if (entries_[entry->second].type == type &&
        std::equal(known.begin(), known.end(), its_parts.begin(), its_parts.end()))
      return entry->second;
  }
  return unknown_type;
}

TypeId TypeTable::intern(const Type& type, std::span<const TypeId> its_parts) {
  const TypeId known = find(type, its_parts);
  if (known != unknown_type || type.kind == TypeKind::unknown) return known;
  const TypeId id = entries_.add({type, static_cast<std::uint32_t>(parts_.size()),
                                  static_cast<std::uint32_t>(its_parts.size())});
  parts_.insert(parts_.end(), its_parts.begin(), its_parts.end());
  by_hash_.emplace(hash_of(type, its_parts), id);
  return id;
}

IdVector<TypeId, TypeId> TypeTable::merge(const TypeTable& other) {
  IdVector<TypeId, TypeId> new_ids;
  std::vector<TypeId> its_parts;
  for (const TypeId id : other.ids()) {
    its_parts.clear();
    for (const TypeId part : other.parts(id)) its_parts.push_back(new_ids[part]);
    new_ids.add(intern(other[id], its_parts));
  }
  return new_ids;
}

}  // namespace graph
