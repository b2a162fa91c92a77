// Shades the blocks of irreducible cycles, and marks the edges that close those cycles.
#include "output/analyses/analyses.h"

namespace graph {

void annotate_irreducible_regions(const AnalysisInput& input, Annotations& annotations) {
  const LoopAnalysis* const loops = input.loops();
  if (loops == nullptr) return;
  for (const BlockId block : input.function.blocks.ids()) {
    if (loops->regions.of_block[block] == no_id<RegionId>) continue;
    annotations.blocks[block].marks.add(Mark::irreducible_region);
    input.for_each_edge(block, [&](SuccessorId id, BlockId to) {
      // Every cycle has an edge to an earlier block, so those edges are said to close it.
      const bool closes_cycle = to < block && loops->regions.joins(block, to);
      if (!closes_cycle || is_back_edge(loops->dominators, block, to)) return;
      annotations.edges[id].marks.add(Mark::irreducible_edge);
      annotations.edges[id].mark_label = "irreducible";
    });
  }
}

}  // namespace graph
