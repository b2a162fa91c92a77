#include "passes/check_depths.h"

#include <algorithm>

#include "passes/depth_first.h"
#include "passes/rare_blocks.h"

namespace graph {

IdVector<BlockId, CheckDepth> find_check_depths(const Function& function, const Flow& flow) {
  const LoopForest forest = find_loops(flow.cfg, Dominators(flow.cfg));
  const DeadEnds dead_ends = find_dead_ends(function, flow.targets, forest);
  DepthFirst<BlockId> search(flow.cfg.successors);
  search.search_from(entry_block);
  IdVector<BlockId, CheckDepth> depths(flow.cfg.size());
  std::reverse(search.postorder.begin(), search.postorder.end());
  for (const BlockId block : search.postorder) {
    CheckDepth& own = depths[block] = {forest.depth(block)};
    if (!dead_ends.is_doomed[block]) continue;
    for (const BlockId from : flow.cfg.predecessors[block]) {
      if (depths[from].depth <= own.depth) continue;
      own = depths[from];
      if (forest.depth(from) > 0 && !dead_ends.goes_on[forest.innermost[from]])
        own.is_doubtful = true;
    }
  }
  return depths;
}

}  // namespace graph
