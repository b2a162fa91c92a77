#pragma once

#include "passes/loops.h"

namespace graph {

/// What a reader wants to know of a loop, beyond its shape.
struct LoopSummary {
  std::size_t instructions = 0;  // those of inner loops included

  /// The instruction whose place in the source best stands for the loop; else `no_id`.
  InstructionId statement = no_id<InstructionId>;

  /// The commonest length among the vectors that the loop's own blocks use; 1 if they use none.
  std::uint64_t vector_width = 1;
  bool is_scalable = false;  // the machine multiplies that width by a factor of its own
};

/// Needs Part::debug_info and Part::types.
[[nodiscard]] IdVector<LoopId, LoopSummary> summarize_loops(const Module&, const Function&,
                                                            const Cfg&, const LoopAnalysis&);

}  // namespace graph
