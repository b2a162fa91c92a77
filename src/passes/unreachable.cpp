#include "passes/unreachable.h"

#include "passes/depth_first.h"
#include "support/text.h"

namespace graph {

IdVector<BlockId, bool> find_reachable_blocks(const Function& function, const Cfg& cfg) {
  return reached_from(cfg.successors, [&](BlockId block) {
    return block == entry_block || function.blocks[block].has_hidden_predecessors;
  });
}

void warn_of_unreachable_blocks(const Function& function, const Cfg& cfg,
                                Diagnostics& diagnostics) {
  const IdVector<BlockId, bool> is_reachable = find_reachable_blocks(function, cfg);
  for (const BlockId block : cfg.blocks()) {
    if (is_reachable[block]) continue;
    const Mention& label = function.blocks[block].label;
    const bool follows_terminator = label.span.empty() && cfg.predecessors[block].empty();
    diagnostics.warning("unreachable-block", label.span, "block {} is unreachable{}",
                        quote(label.name.str()),
                        follows_terminator ? "; code after a terminator starts a new block" : "");
  }
}

}  // namespace graph
