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

/// All the edges from one node to another, which are drawn as one line.
struct MergedEdge {
  NodeId from;
  NodeId to;
  Size caption = {};
  bool is_rare = false;     // It is seldom taken, so the main line avoids it.
  bool is_removed = false;  // It must share no line with edges that still exist.
  double frequency = 0;     // The most frequent edges run straight.
};

struct InputGraph {
  Picture::Kind kind = Picture::Kind::flow;
  IdVector<NodeId, Size> nodes;   // A box may grow to make room for its edges.
  std::vector<MergedEdge> edges;  // sorted by `from`, and then from left to right
};

struct Route {
  std::vector<Point> points;  // its ends and corners
  Point caption;              // the top left corner
  MarkSet cycle = {};         // one of `cycle_marks`, if the route closes a cycle by climbing
};

struct Layout {
  Size size;
  IdVector<NodeId, Box> nodes;
  std::vector<Box> loops;     // A loop comes after the loop that holds it.
  std::vector<Route> routes;  // one for each merged edge
};

[[nodiscard]] Layout lay_out(InputGraph);

/// Places the nodes of a graph without edges in one column, in order and all equally wide.
[[nodiscard]] Layout lay_out_as_list(const InputGraph&);

}  // namespace graph::layout
