#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "support/ids.h"

namespace graph {

/// Spreads the bits of a word, so that any of them can choose a slot of a table.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t word) {
  word = (word ^ word >> 32U) * 0x9E3779B97F4A7C15;
  return word ^ word >> 29U;
}

[[nodiscard]] constexpr std::uint64_t pack(std::uint32_t high, std::uint32_t low) {
  return std::uint64_t{high} << 32U | low;
}

/// Numbers distinct items in the order of their arrival. An item is a 64-bit word, or has a
/// `hash()` that gives one. Unlike std::unordered_map, it does not allocate for each item.
template <class Id, class T>
class Interner {
 public:
  /// Returns the item's id, and whether the item is new.
  std::pair<Id, bool> add(const T& item) {
    if (2 * items_.size() >= slots_.size()) grow();
    Id& slot = slot_for(item);
    const bool is_new = slot == no_id<Id>;
    if (is_new) slot = items_.add(item);
    return {slot, is_new};
  }

  const T& operator[](Id id) const { return items_[id]; }
  [[nodiscard]] std::size_t size() const { return items_.size(); }

 private:
  Id& slot_for(const T& item) {
    std::uint64_t hash = 0;
    if constexpr (std::is_integral_v<T>)
      hash = item;
    else
      hash = item.hash();
    for (auto place = static_cast<std::size_t>(mix(hash));; ++place) {
      Id& slot = slots_[place & (slots_.size() - 1)];
      if (slot == no_id<Id> || items_[slot] == item) return slot;
    }
  }

  void grow() {
    constexpr std::size_t fewest_slots = 32;
    slots_.assign(slots_.empty() ? fewest_slots : 2 * slots_.size(), no_id<Id>);
    for (const Id id : items_.ids()) slot_for(items_[id]) = id;
  }

  IdVector<Id, T> items_;
  std::vector<Id> slots_;
};

}  // namespace graph
