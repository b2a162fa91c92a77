#pragma once

#include "output/layout/layers.h"

namespace graph::layout {

/// Cuts the graph into spines, which are paths that will each be drawn down one straight line. The
/// first spine starts at the top. At a branch, a spine takes the edge that leads furthest down.
/// After a loop or a folded fan, it goes on with the code that follows in the program.
struct Spines {
  Spines(const Network&, const Nesting&, const Layers&);

  IdVector<VertexId, VertexId> head;       // the first vertex of its spine
  IdVector<VertexId, LinkId> parent_link;  // the link that it hangs from; `no_id` where paths start
  IdVector<VertexId, LinkId> next_link;    // the link that its spine follows; `no_id` if none
};

}  // namespace graph::layout
