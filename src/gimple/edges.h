#pragma once

#include "gimple/block_table.h"

// A dump lists each block's edges with their flags (-blocks-details), lists them without (-blocks,
// and the `cfg` pass), or only shows the jumps in the code. An edge that it neither proves nor
// rules out gets the kind `doubtful`, and a block that may have edges beyond those is marked.
namespace graph::gimple {

/// Gives each block its edges, and puts the entry block first.
void find_edges(Body&);

/// The part of that work for a dump that lists no edges. The jumps must have been added.
void infer_unlisted_edges(const BlockTable&);

}  // namespace graph::gimple
