#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bril/run/code.h"
#include "support/malloced.h"

namespace graph::bril {

/// The memory extension's regions. A pointer's head holds its region's index, and how often that
/// index had been freed, so one comparison tells a pointer that is still good from one that is not.
class Heap {
 public:
  static constexpr std::uint64_t max_cells = 250'000'000;  // in use at once; 4 GB

  struct Region {
    std::uint64_t head = 0;
    std::uint64_t size = 0;  // 0 once freed
    Malloced<Value> cells = {};
    const Step* alloc = nullptr;
    Tags tags = 0;  // what a cell may hold
  };

  /// An unset value where the size is not positive, or there is no room.
  [[nodiscard]] Value allocate(std::uint64_t size, const Step& alloc);

  /// False unless the pointer is the start of a region in use.
  [[nodiscard]] bool release(Value pointer);

  /// Null unless the pointer leads to a cell.
  [[nodiscard]] const Region* find(Value pointer) const {
    const Region& region = regions_[index_in(pointer)];
    return region.head == pointer.head && pointer.bits < region.size ? &region : nullptr;
  }

  /// Why one of the three above has failed.
  [[nodiscard]] std::string explain_size(std::uint64_t size) const;
  [[nodiscard]] std::string explain_pointer(Value pointer) const;

  [[nodiscard]] std::size_t regions_in_use() const { return regions_.size() - vacant_.size(); }
  [[nodiscard]] const Step* alloc_of_one_in_use() const;

 private:
  static constexpr unsigned index_shift = 8;
  static constexpr unsigned index_bits = 26;
  static constexpr std::uint64_t one_more_use = std::uint64_t{1} << (index_shift + index_bits);

  /// What a region's own records weigh, in cells. It also keeps the indices within their bits.
  static constexpr std::uint64_t overhead = 4;
  static_assert(max_cells / (1 + overhead) < 1U << index_bits);

  static std::size_t index_in(Value pointer) { return pointer.head % one_more_use >> index_shift; }

  [[nodiscard]] bool has_room_for(std::uint64_t size) const {
    return size <= max_cells && cells_in_use_ + size + overhead * regions_in_use() <= max_cells;
  }

  std::vector<Region> regions_;
  std::vector<std::uint32_t> vacant_;
  std::uint64_t cells_in_use_ = 0;
};

}  // namespace graph::bril
