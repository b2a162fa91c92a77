#pragma once

#include "passes/build_cfg.h"
#include "passes/dataflow/bit_sets.h"

namespace graph {

/// A set of blocks for each block. Those of neighbours in the tree are alike and share their
/// storage, so the table is small even where the sets together are quadratic in the function.
struct Frontiers {
  dataflow::BitSets<BlockId> sets;
  IdVector<BlockId, dataflow::BitSet> of;
};

/// A block's dominance frontier holds each block that it does not strictly dominate, although it
/// dominates one of that block's predecessors. An unreachable block has none, and is in none.
[[nodiscard]] Frontiers find_dominance_frontiers(const Cfg&);

/// The same for post-dominance. That gives the blocks whose branches decide whether a block runs.
[[nodiscard]] Frontiers find_control_dependences(const Cfg&);

}  // namespace graph
