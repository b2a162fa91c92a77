#include "llvm/types/data_layout.h"

#include <algorithm>
#include <bit>

#include "passes/depth_first.h"
#include "support/text.h"

namespace graph::llvm {
namespace {

constexpr std::uint64_t largest_size = 1U << 30U;

std::uint64_t aligned(std::uint64_t size, std::uint64_t alignment) {
  return alignment == 0 ? 0 : (size + alignment - 1) / alignment * alignment;
}

/// Removes the text up to the next separator, and returns it.
std::string_view take_until(char separator, std::string_view& text) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

}  // namespace

DataLayout::DataLayout(std::string_view specification, const TypeQueries& types)
    : types_(types), layouts_(types.ids().size()), is_plain_(types.ids().size()) {
  read(specification);
  lay_out_all();
}

std::uint32_t DataLayout::stride(TypeId id) const {
  return static_cast<std::uint32_t>(aligned(layouts_[id].size, layouts_[id].alignment));
}

/// The entries that matter here look like `i64:64` and `p1:32:32`.
void DataLayout::read(std::string_view specification) {
  take_until('"', specification);
  while (!specification.empty()) {
    std::string_view entry = take_until('-', specification);
    const std::string_view head = take_until(':', entry);
    if (head.empty() || entry.empty()) continue;
    const std::uint32_t key = leading_number(head.substr(1));
    const std::uint32_t bytes = leading_number(take_until(':', entry)) / 8;
    if (head[0] == 'a') least_struct_alignment_ = bytes;
    if (head[0] == 'i') integers_[key] = bytes;
    if (head[0] == 'f') floats_[key] = bytes;
    if (head[0] == 'v') vectors_[key] = bytes;
    if (head[0] == 'p') pointers_[key] = sized(bytes, leading_number(entry) / 8);
  }
}

/// A named type may come before its body, so the order is that of a search. A type that holds
/// itself finds that it has no size yet, and so gets none.
void DataLayout::lay_out_all() {
  std::vector<Arc<TypeId>> holds;
  for (const TypeId id : types_.ids()) {
    if (types_.kind(id) == TypeKind::named) holds.push_back({id, types_.body(id)});
    if (types_.kind(id) == TypeKind::pointer) continue;
    for (const TypeId part : types_.parts(id)) holds.push_back({id, part});
  }
  const Adjacency<TypeId> parts(layouts_.size(), holds);
  DepthFirst<TypeId> search(parts);
  for (const TypeId id : types_.ids()) search.search_from(id);
  for (const TypeId id : search.postorder) {
    layouts_[id] = lay_out(id);
    is_plain_[id] =
        layouts_[id].alignment != 0 && types_.kind(id) != TypeKind::pointer &&
        std::ranges::all_of(parts[id], [&](TypeId part) { return bool{is_plain_[part]}; });
  }
}

DataLayout::Layout DataLayout::sized(std::uint64_t size, std::uint64_t alignment) {
  if (size > largest_size || alignment > largest_size || alignment == 0) return {};
  return {static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(alignment)};
}

DataLayout::Layout DataLayout::naturally_aligned(std::uint64_t bits, const Alignments& exceptions) {
  const std::uint64_t size = std::min((bits + 7) / 8, largest_size + 1);
  const auto found = exceptions.find(bits);
  if (size == 0) return {};
  return sized(size, found != exceptions.end() ? found->second : std::bit_ceil(size));
}

DataLayout::Layout DataLayout::lay_out_pointer(std::uint64_t address_space) const {
  const auto found = pointers_.find(address_space);
  return found != pointers_.end() ? found->second : pointers_.at(0);
}

DataLayout::Layout DataLayout::lay_out(TypeId id) {
  const Type& type = types_[id];
  const TypeId element = types_.first_part(id);
  const std::uint64_t count = std::min(type.size, largest_size + 1);
  switch (type.kind) {
    case TypeKind::integer:
    case TypeKind::byte: {
      // An integer is aligned as the next wider one that is listed, or else as the widest.
      const auto wider = integers_.lower_bound(type.size);
      return sized((type.size + 7) / 8,
                   (wider != integers_.end() ? wider : std::prev(wider))->second);
    }
    case TypeKind::floating:
      return naturally_aligned(type.size, floats_);
    case TypeKind::pointer:
      return lay_out_pointer(type.size);
    case TypeKind::vector: {
      const bool has_pointers = types_.kind(element) == TypeKind::pointer;
      return naturally_aligned(
          count * (has_pointers ? 8 * std::uint64_t{store_size(element)} : types_.bits(element)),
          vectors_);
    }
    case TypeKind::array:
      return sized(count * stride(element), layouts_[element].alignment);
    case TypeKind::structure:
    case TypeKind::packed_structure:
      return lay_out_fields(id);
    case TypeKind::named:
      return layouts_[types_.body(id)];
    default:
      return {};
  }
}

DataLayout::Layout DataLayout::lay_out_fields(TypeId id) {
  const auto first_field = static_cast<std::uint32_t>(field_offsets_.size());
  std::uint64_t size = 0;
  std::uint32_t widest = 1;
  const bool is_packed = types_.kind(id) == TypeKind::packed_structure;
  for (const TypeId field : types_.parts(id)) {
    if (layouts_[field].alignment == 0) return {};
    const std::uint32_t alignment = is_packed ? 1 : layouts_[field].alignment;
    size = aligned(size, alignment);
    field_offsets_.push_back(static_cast<std::uint32_t>(size));
    size += stride(field);
    widest = std::max(widest, alignment);
  }
  Layout layout =
      sized(aligned(size, widest), is_packed ? 1 : std::max(widest, least_struct_alignment_));
  layout.first_field = first_field;
  return layout;
}

}  // namespace graph::llvm
