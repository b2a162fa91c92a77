#pragma once

#include "passes/build_cfg.h"
#include "support/diagnostics.h"

namespace graph {

/// Whether a path leads to each block, from the entry or from a block with hidden predecessors.
[[nodiscard]] IdVector<BlockId, bool> find_reachable_blocks(const Function&, const Cfg&);

void warn_of_unreachable_blocks(const Function&, const Cfg&, Diagnostics&);

}  // namespace graph
