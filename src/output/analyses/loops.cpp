// Shades the blocks of natural loops by their depth, and marks the back edges.
#include <fmt/core.h>

#include "output/analyses/analyses.h"

namespace graph {

void annotate_loops(const AnalysisInput& input, Annotations& annotations) {
  constexpr unsigned shades = 4;
  const LoopAnalysis* const loops = input.loops();
  if (loops == nullptr) return;
  if (input.options.is_detailed)
    annotations.loops.assign(loops->forest.loops.begin(), loops->forest.loops.end());
  for (const BlockId block : input.function.blocks.ids()) {
    const std::uint32_t depth = loops->forest.depth(block);
    if (depth == 0) continue;
    annotations.blocks[block].marks.add(mark_at_level(Mark::loop_depth_1, shades, depth));
    input.for_each_edge(block, [&](SuccessorId id, BlockId to) {
      if (!is_back_edge(loops->dominators, block, to)) return;
      const std::uint32_t header_depth = loops->forest.depth(to);
      Annotation& edge = annotations.edges[id];
      edge.marks.add(Mark::back_edge);
      edge.mark_label = header_depth == 1 ? "back" : fmt::format("back (depth {})", header_depth);
    });
  }
}

}  // namespace graph
