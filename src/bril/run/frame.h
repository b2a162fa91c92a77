#pragma once

#include <cstdint>

#include "bril/run/code.h"

namespace graph::bril {

/// One call's slots: all their heads, then all their bits. Apart, each is indexed with no
/// arithmetic, a call has only the heads to clear, and no copy of 16 bytes stalls on two stores
/// of 8.
struct Frame {
  std::uint64_t* heads;
  std::uint64_t* bits;

  static Frame at(std::uint64_t* start, std::size_t slots) { return {start, start + slots}; }
  [[nodiscard]] std::size_t slots() const { return static_cast<std::size_t>(bits - heads); }
  [[nodiscard]] std::uint64_t* end() const { return bits + slots(); }

  [[nodiscard]] bool holds(Slot slot, Tags tags) const { return (heads[slot] & tags) != 0; }
  [[nodiscard]] Value get(Slot slot) const { return {heads[slot], bits[slot]}; }

  void set(Slot slot, Value value) const {
    heads[slot] = value.head;
    bits[slot] = value.bits;
  }
};

}  // namespace graph::bril
