// Shades the blocks of natural loops by their depth, and marks the back edges.
#include <fmt/core.h>

#include "output/analyses/analyses.h"
#include "passes/loop_summaries.h"

namespace graph {
namespace {

std::vector<ListedLoop> list_loops(const AnalysisInput& input, const LoopAnalysis& loops) {
  const auto summaries = summarize_loops(input.module, input.function, input.flow.cfg, loops);
  std::vector<ListedLoop> list;
  for (const LoopId id : loops.forest.outline()) {
    const InliningChain& source = summaries[id].source;
    list.push_back({loops.forest.loops[id], source.empty() ? SourcePlace() : source.back()});
  }
  return list;
}

}  // namespace

void annotate_loops(const AnalysisInput& input, Annotations& annotations) {
  constexpr unsigned shades = 4;
  const LoopAnalysis* const loops = input.loops();
  if (loops == nullptr) return;
  if (input.options.is_detailed) annotations.loops = list_loops(input, *loops);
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
