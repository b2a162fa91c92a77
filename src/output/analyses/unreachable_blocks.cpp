// Fades the blocks that no path reaches.
#include "output/analyses/analyses.h"
#include "passes/unreachable.h"

namespace graph {
namespace {

/// If each block after the entry has an earlier predecessor, then by induction all are reachable.
/// That holds for most functions, and it is far cheaper to test than a search is to run.
bool all_have_earlier_predecessors(const Cfg& cfg) {
  for (const BlockId block : cfg.blocks()) {
    const std::span<const BlockId> from = cfg.predecessors[block];
    // Predecessors are in the order of their blocks, so the first is the earliest.
    if (block != entry_block && (from.empty() || from[0] >= block)) return false;
  }
  return true;
}

}  // namespace

void annotate_unreachable_blocks(const AnalysisInput& input, Annotations& annotations) {
  if (all_have_earlier_predecessors(input.flow.cfg)) return;
  const auto is_reachable = find_reachable_blocks(input.function, input.flow.cfg);
  for (const BlockId block : is_reachable.ids())
    if (!is_reachable[block]) annotations.blocks[block].marks.add(Mark::unreachable);
}

}  // namespace graph
