#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "ast/module.h"

namespace graph {

/// Maps names to ids, in one allocation: a table is made for each of a module's functions.
template <class Id>
class NameTable {
 public:
  /// The table holds `capacity` names at most.
  explicit NameTable(std::size_t capacity) : slots_(std::bit_ceil(2 * capacity + 1)) {}

  /// The id that the name has afterwards: `id`, unless the name already had one.
  Id add(Name name, Id id) {
    Slot& slot = slots_[place_of(name)];
    if (slot.id == no_id<Id>) slot = {name, id};
    return slot.id;
  }

  /// `no_id` if the name was never added.
  [[nodiscard]] Id find(Name name) const { return slots_[place_of(name)].id; }

 private:
  struct Slot {
    Name name;
    Id id = no_id<Id>;
  };

  [[nodiscard]] std::size_t place_of(Name name) const {
    const std::size_t mask = slots_.size() - 1;
    // Numbers come in runs, which the multiplication scatters.
    auto place = static_cast<std::size_t>(name.hash() * std::uint64_t{0x9E3779B97F4A7C15} >> 32);
    while (slots_[place & mask].id != no_id<Id> && slots_[place & mask].name != name) ++place;
    return place & mask;
  }

  std::vector<Slot> slots_;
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
