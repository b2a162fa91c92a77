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

/// What moves sideways as one: a spine, a track for long links, or one side of a loop.
struct Column {
  enum Side : std::int8_t { left = -1, right = 1 };

  VertexId holder = no_id<VertexId>;  // the vertex that it hangs beside; only the first has none
  Side side = right;
  Length rank = 0;  // from left to right, among those of one holder
  std::vector<Strip> strips = {};
};

/// How far each loop's body reaches left of its header, and so how much further to indent it.
using Overhangs = IdVector<LoopId, Length>;

/// All that is drawn, in one order from left to right. Branches keep their order, and whatever
/// leaves a spine earlier lies further from it, so structured code has no crossings. No more is
/// done against crossings, so that a small change to a function moves little.
struct Columns {
  Columns(const Network&, const Nesting&, const Layers&, const Spines&, const Overhangs&);

  IdVector<ColumnId, Column> all;  // each after that of its holder
  std::vector<ColumnId> in_order;
  IdVector<VertexId, ColumnId> of;
  IdVector<VertexId, Length> indent;  // from the column's line to the vertex's own
  IdVector<LinkId, ColumnId> track;   // `no_id` for a link to the next layer
};

/// The x of each column's line, as near to its holder's as the others allow.
[[nodiscard]] IdVector<ColumnId, Length> pack(const Columns&);

}  // namespace graph::layout
