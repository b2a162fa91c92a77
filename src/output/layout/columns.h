#pragma once

#include <vector>

#include "output/layout/spines.h"

namespace graph::layout {

enum class ColumnId : std::uint32_t {};

/// The room that a vertex, a track or a loop's border takes, measured from its column's line.
struct Strip {
  Length first_layer;
  Length last_layer;
  Length left;
  Length right;
};

/// A group of things that move sideways together: a spine, a track for long links, or one side of a
/// loop.
struct Column {
  enum Side : std::int8_t { left = -1, right = 1 };

  VertexId parent = no_id<VertexId>;  // it hangs beside this; the first column has none
  Side side = right;
  Length rank = 0;  // its order among the columns of one parent
  std::vector<Strip> strips = {};
};

/// How far each loop's body reaches left of its header, and so how much further to indent it.
using Overhangs = IdVector<LoopId, Length>;

/// Puts all that is drawn in one order from left to right. Branches keep their order, and whatever
/// leaves a spine earlier lies further from it, so structured code has no crossings. Crossings are
/// not reduced any further, so that a small change to a function moves little of its picture.
struct Columns {
  Columns(const Network&, const Nesting&, const Layers&, const Spines&, const Overhangs&);

  IdVector<ColumnId, Column> all;  // A column comes after the column of its parent.
  std::vector<ColumnId> in_order;
  IdVector<VertexId, ColumnId> of;
  IdVector<VertexId, Length> indent;  // from the column's line to the vertex's own
  IdVector<LinkId, ColumnId> track;   // `no_id` for a link to the next layer
};

/// Finds the x of each column's line, as near to the line of its parent as the other columns allow.
[[nodiscard]] IdVector<ColumnId, Length> pack(const Columns&);

}  // namespace graph::layout
