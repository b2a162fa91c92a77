#include "passes/unreachable.h"

#include "passes/depth_first.h"
#include "support/text.h"

namespace graph {

void warn_of_unreachable_blocks(const Function& function, const Cfg& cfg,
                                Diagnostics& diagnostics) {
  if (cfg.size() == 0) return;
  DepthFirst<BlockId> search(cfg.successors);
  search.search_from(entry_block);
  for (const BlockId block : cfg.blocks()) {
    if (search.has_seen(block)) continue;
    const Mention& label = function.blocks[block].label;
    const bool follows_terminator = label.span.empty() && cfg.predecessors[block].empty();
    diagnostics.warning("unreachable-block", label.span, "block {} is unreachable{}",
                        quote(label.name.str()),
                        follows_terminator ? "; code after a terminator starts a new block" : "");
  }
}

}  // namespace graph
