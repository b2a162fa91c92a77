#pragma once

#include "passes/loops.h"
#include "passes/source_places.h"

namespace graph {

/// What a reader wants to know of a loop, beyond its shape.
struct LoopSummary {
  std::size_t instructions = 0;  // those of inner loops included

  InliningChain source;  // the place that best stands for the loop

  /// The commonest length among the vectors that the loop's own blocks use; 1 if they use none.
  std::uint64_t vector_width = 1;
  bool is_scalable = false;  // the machine multiplies that width by a factor of its own
};

/// Needs Part::debug_info. The vector width is found only with Part::types.
[[nodiscard]] IdVector<LoopId, LoopSummary> summarize_loops(const Module&, const Function&,
                                                            const Cfg&, const LoopAnalysis&);

}  // namespace graph
