#pragma once

#include <vector>

#include "output/layout/nesting.h"

namespace graph::layout {

/// The layer of each vertex, from 0 at the top. A forward link goes down, and a link that leaves a
/// loop goes below the whole loop. A wide fan is folded into rows, and each row lies below the code
/// that the row before it leads to.
struct Layers {
  Layers(const Network&, const Nesting&);

  [[nodiscard]] bool is_short(const Link& link) const { return of[link.to] == of[link.from] + 1; }
  [[nodiscard]] bool climbs(const Link& link) const { return of[link.to] <= of[link.from]; }

  IdVector<VertexId, Length> of;
  IdVector<LoopId, Length> last_of;
  IdVector<VertexId, Length> row;  // from 1 for a label vertex of a folded fan; else 0
  IdVector<VertexId, bool> is_folded;
  std::vector<VertexId> top_down;
  Length count = 0;
};

}  // namespace graph::layout
