#pragma once

#include <cstdint>

namespace graph {

/// A byte position in a source text.
using Offset = std::uint32_t;

/// The bytes from `begin` up to, but not including, `end`.
struct Span {
  Offset begin = 0;
  Offset end = 0;

  [[nodiscard]] static constexpr Span at(Offset place) { return {place, place}; }
  [[nodiscard]] constexpr Offset size() const { return end - begin; }
  [[nodiscard]] constexpr bool empty() const { return begin == end; }

  /// The end counts, because a fault is often placed just after the text that lacks something.
  [[nodiscard]] constexpr bool touches(Offset place) const {
    return begin <= place && place <= end;
  }
};

}  // namespace graph
