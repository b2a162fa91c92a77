#pragma once

#include "output/layout/layout.h"

namespace graph::layout {

/// The passes that find dominators and loops take this kind of id.
using VertexId = BlockId;
enum class LinkId : std::uint32_t {};

/// Every vertical line lies on this grid, so half a step to the side is always free.
inline constexpr Length grid = 8;

/// How far the ends of forward links keep from a box's corners.
inline constexpr Length port_inset = 3 * grid;

[[nodiscard]] constexpr Length up_to_grid(Length length) { return (length + grid - 1) & -grid; }

struct Vertex {
  Size size;
  IdRange<LinkId> links = {};
  bool is_label = false;
  bool is_fan = false;
};

struct Link {
  VertexId from;
  VertexId to;
  Length room = 0;  // the width that its caption needs beside its start
  bool is_rare = false;
  bool is_removed = false;
  double frequency = 0;
};

/// The graph that is placed. A node with many edges, such as a switch, is a fan: its links leave it
/// together. Each of those links leads to a label vertex, which is a point on the line with room
/// for the edge's caption beside it.
struct Network {
  explicit Network(const InputGraph&);

  [[nodiscard]] bool is_sideways() const { return kind == Picture::Kind::calls; }

  /// The distance from a vertex's left side to the vertical line that it is aligned on.
  [[nodiscard]] Length anchor(VertexId) const;

  Picture::Kind kind;
  IdVector<VertexId, Vertex> vertices;  // the nodes, and then the label vertices
  IdVector<LinkId, Link> links;         // one for each edge, and then one for each label

 private:
  void fit_to_ports(Vertex&) const;
};

}  // namespace graph::layout
