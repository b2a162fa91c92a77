#pragma once

#include <vector>

#include "output/layout/nesting.h"

namespace graph::layout {

/// The level of each vertex, from 0 at the top. A forward link goes down, and one that leaves a
/// loop goes below all of it. A wide fan is folded into rows, each below the code of the last.
struct Layers {
  Layers(const Network&, const Nesting&);

  [[nodiscard]] bool is_short(const Link& link) const { return of[link.to] == of[link.from] + 1; }
  [[nodiscard]] bool climbs(const Link& link) const { return of[link.to] <= of[link.from]; }

  IdVector<VertexId, Length> of;
  IdVector<LoopId, Length> last_of;
  IdVector<VertexId, Length> row;  // of a folded fan's tag, from 1; else 0
  IdVector<VertexId, bool> is_folded;
  std::vector<VertexId> top_down;
  Length count = 0;
};

}  // namespace graph::layout
