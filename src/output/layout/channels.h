#pragma once

#include <vector>

#include "output/layout/layout.h"

namespace graph::layout {

enum class HopId : std::uint32_t {};

/// A horizontal stretch in a channel, which is the gap above a layer. Those that end at one place
/// share a level, and so do those of a fan.
struct Hop {
  /// Where they overlap, they are stacked in this order from the top.
  enum class Kind : std::uint8_t {
    departure,  // it comes from above, and turns back up
    loop_bottom,
    forward,
    fan,
    loop_top,
    arrival,  // it comes from below, and turns back down
  };

  Length channel;
  Kind kind;
  Length from;
  Length to;

  // What stack_hops finds. An end is blocked where it goes down and another line, which comes from
  // above at the same x, reaches lower than this one's level.
  Length level = 0;
  bool is_from_blocked = false;
  bool is_to_blocked = false;
};

/// Gives each hop a level, and returns how many each channel needs.
[[nodiscard]] std::vector<Length> stack_hops(IdVector<HopId, Hop>&, std::size_t channels);

}  // namespace graph::layout
