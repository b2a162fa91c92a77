#pragma once

#include "passes/build_cfg.h"

namespace graph {

/// Each block's immediate post-dominator, or `no_id` where only the function's end is one.
///
/// Every block has a place, unreachable or not. As in LLVM, a function ends at each block with no
/// successor, and also at one block of each endless loop: the last that a search of it finds.
[[nodiscard]] IdVector<BlockId, BlockId> find_post_dominators(const Cfg&);

}  // namespace graph
