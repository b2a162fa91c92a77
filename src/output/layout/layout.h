#pragma once

#include <cstdint>
#include <vector>

#include "output/model/picture.h"

// Places boxes and the lines between them, in near-linear time. docs/architecture.md has the
// method.
namespace graph::layout {

using Length = std::int64_t;

struct Point {
  Length x = 0;
  Length y = 0;

  bool operator==(const Point&) const = default;
};

struct Size {
  Length width = 0;
  Length height = 0;
};

struct Box {
  Length x = 0;
  Length y = 0;
  Length width = 0;
  Length height = 0;

  [[nodiscard]] Length right() const { return x + width; }
  [[nodiscard]] Length bottom() const { return y + height; }
};

/// All the edges from one node to another.
struct Way {
  NodeId from;
  NodeId to;
  Size caption = {};
  bool is_rare = false;     // as an exception is, so the main line avoids it
  bool is_removed = false;  // so it shares no line with those that are there
};

struct Outline {
  Picture::Kind kind = Picture::Kind::flow;
  IdVector<NodeId, Size> nodes;  // a box may come out larger, to make room for its ways
  std::vector<Way> ways;         // by their `from`, and then in the order to keep
};

struct Route {
  std::vector<Point> points;                    // its ends and corners
  Point caption;                                // the top left corner
  Picture::Cycle cycle = Picture::Cycle::none;  // that it closes by climbing
};

struct Layout {
  Size size;
  IdVector<NodeId, Box> nodes;
  std::vector<Box> loops;     // each after the one that holds it
  std::vector<Route> routes;  // one for each way
};

[[nodiscard]] Layout lay_out(Outline);

}  // namespace graph::layout
