#include "passes/build_cfg.h"

namespace graph {

Cfg build_cfg(const Function& function, const Targets& targets) {
  std::vector<Arc<BlockId>> edges;
  edges.reserve(targets.size());
  for (const BlockId block : function.blocks.ids())
    for (const BlockId target : targets[function.blocks[block].successors])
      if (target != no_id<BlockId>) edges.push_back({block, target});
  return {function.blocks.size(), edges};
}

}  // namespace graph
