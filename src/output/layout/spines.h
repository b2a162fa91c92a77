#pragma once

#include "output/layout/layers.h"

namespace graph::layout {

/// Cuts the graph into spines: paths that will each be drawn down one straight line. The first
/// starts at the top. At a branch a spine takes the way that leads furthest down, and after a loop
/// or a folded fan it goes on with what follows that in the program.
struct Spines {
  Spines(const Network&, const Nesting&, const Layers&);

  IdVector<VertexId, VertexId> head;  // the first vertex of its spine
  IdVector<VertexId, LinkId> feed;    // the link that it hangs from; `no_id` where paths start
  IdVector<VertexId, LinkId> onward;  // the link that its spine follows; `no_id` if none
};

}  // namespace graph::layout
