#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "ast/module.h"

namespace graph {

/// Maps names to ids, in one allocation: a table is made for each of a module's functions.
template <class Id>
class NameTable {
 public:
  /// The table grows if it gets more names than expected.
  explicit NameTable(std::size_t expected) : slots_(std::bit_ceil(2 * expected + 1)) {}

  /// The id that the name has afterwards: `id`, unless the name already had one.
  Id add(Name name, Id id) {
    Slot& slot = slots_[place_of(name)];
    if (slot.id != no_id<Id>) return slot.id;
    slot = {name, id};
    if (2 * ++count_ >= slots_.size()) grow();
    return id;
  }

  /// `no_id` if the name was never added.
  [[nodiscard]] Id find(Name name) const { return slots_[place_of(name)].id; }

 private:
  struct Slot {
    [[no_unique_address]] Name name;  // The id then fits in its padding.
    Id id = no_id<Id>;
  };

  [[nodiscard]] std::size_t place_of(Name name) const {
    const std::size_t mask = slots_.size() - 1;
    // Numbers come in runs, which the multiplication scatters.
    auto place = static_cast<std::size_t>(name.hash() * std::uint64_t{0x9E3779B97F4A7C15} >> 32);
    while (slots_[place & mask].id != no_id<Id> && slots_[place & mask].name != name) ++place;
    return place & mask;
  }

  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size())))
      if (slot.id != no_id<Id>) slots_[place_of(slot.name)] = slot;
  }

  std::vector<Slot> slots_;
  std::size_t count_ = 0;
};

// A name that is defined twice stands for its first definition.
[[nodiscard]] inline NameTable<GlobalId> name_globals(const Module& module) {
  NameTable<GlobalId> names(module.globals.size());
  for (const GlobalId id : module.globals.ids()) names.add(module.globals[id].mention.name, id);
  return names;
}

[[nodiscard]] inline NameTable<BlockId> name_blocks(const Function& function) {
  NameTable<BlockId> names(function.blocks.size());
  for (const BlockId id : function.blocks.ids()) names.add(function.blocks[id].label.name, id);
  return names;
}

}  // namespace graph
