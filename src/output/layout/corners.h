#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>

#include "output/layout/layout.h"

// The corners of a route are drawn round, to show which way a line goes on where it joins a track.
// All its stretches are horizontal or vertical.
namespace graph::layout {

inline constexpr Length arrow_size = 8;

[[nodiscard]] inline Length distance(Point a, Point b) {
  return std::abs(b.x - a.x) + std::abs(b.y - a.y);
}

/// The point at a distance along a stretch.
[[nodiscard]] inline Point toward(Point from, Point to, Length length) {
  const auto sign = [](Length n) { return n == 0 ? 0 : n / std::abs(n); };
  return {from.x + length * sign(to.x - from.x), from.y + length * sign(to.y - from.y)};
}

/// A quarter of a circle from `in` to `out`.
struct RoundCorner {
  Point in;
  Point corner;
  Point out;
  Length radius;
};

/// `index` is that of a point between the route's ends.
[[nodiscard]] inline RoundCorner round_corner(std::span<const Point> points, std::size_t index) {
  constexpr Length full_radius = 6;
  const Point before = points[index - 1];
  const Point corner = points[index];
  const Point after = points[index + 1];
  const Length radius =
      std::min({full_radius, distance(before, corner) / 2, distance(corner, after) / 2});
  return {toward(corner, before, radius), corner, toward(corner, after, radius), radius};
}

}  // namespace graph::layout
