#pragma once

#include <vector>

#include "output/layout/layout.h"

namespace graph::layout {

enum class SegmentId : std::uint32_t {};

/// A horizontal segment of a route. It lies in a channel, which is the gap above a layer. Segments
/// that end at the same place share a level of the channel, and so do the segments of a fan.
struct Segment {
  /// Segments that overlap are stacked in this order, from the top.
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

  // `stack_segments` fills in the rest. An end that goes down is blocked if another line comes from
  // above at the same x, and reaches below this segment's level.
  Length level = 0;
  bool is_from_blocked = false;
  bool is_to_blocked = false;
};

/// Gives each segment a level, and returns how many levels each channel needs.
[[nodiscard]] std::vector<Length> stack_segments(IdVector<SegmentId, Segment>&,
                                                 std::size_t channels);

}  // namespace graph::layout
