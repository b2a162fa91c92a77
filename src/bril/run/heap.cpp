#include "bril/run/heap.h"

#include "support/text.h"

namespace graph::bril {

Value Heap::allocate(std::uint64_t size, const Step& alloc) {
  if (size == 0 || !has_room_for(size)) return {};
  // calloc leaves the pages of a large block untouched until they are used.
  Malloced<Value> cells(
      static_cast<Value*>(std::calloc(static_cast<std::size_t>(size), sizeof(Value))));
  if (!cells) return {};
  if (vacant_.empty()) {
    regions_.push_back({std::uint64_t{regions_.size()} << index_shift | tag_pointer});
    vacant_.push_back(static_cast<std::uint32_t>(regions_.size() - 1));
  }
  Region& region = regions_[vacant_.back()];
  vacant_.pop_back();
  region = {region.head, size, std::move(cells), &alloc, alloc.tags};
  cells_in_use_ += size;
  return {region.head, 0};
}

bool Heap::release(Value pointer) {
  if (pointer.bits != 0 || find(pointer) == nullptr) return false;
  Region& region = regions_[index_in(pointer)];
  cells_in_use_ -= region.size;
  region = {region.head + one_more_use};
  vacant_.push_back(static_cast<std::uint32_t>(index_in(pointer)));
  return true;
}

std::string Heap::explain_size(std::uint64_t size) const {
  const auto wanted = static_cast<std::int64_t>(size);
  if (wanted <= 0)
    return fmt::format("cannot allocate {} cells; the size must be positive", wanted);
  if (has_room_for(size)) return fmt::format("out of memory for {}", counted(size, "cell"));
  return fmt::format("cannot allocate {}; a program may hold {} at once{}", counted(size, "cell"),
                     max_cells, size > max_cells ? "" : ", so is a 'free' missing?");
}

std::string Heap::explain_pointer(Value pointer) const {
  const Region& region = regions_[index_in(pointer)];
  if (region.head != pointer.head) return "points to memory that has been freed";
  const auto offset = static_cast<std::int64_t>(pointer.bits);
  if (pointer.bits < region.size)
    return fmt::format("is at offset {}, and only a region's start can be freed", offset);
  return fmt::format("is out of bounds, at offset {} in a region of {}", offset,
                     counted(region.size, "cell"));
}

const Step* Heap::alloc_of_one_in_use() const {
  for (const Region& region : regions_)
    if (region.size > 0) return region.alloc;
  return nullptr;
}

}  // namespace graph::bril
