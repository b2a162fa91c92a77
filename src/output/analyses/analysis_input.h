#pragma once

#include <optional>

#include "output/model/render_options.h"
#include "passes/flow.h"
#include "passes/loops.h"

namespace graph {

/// What every analysis starts from. Facts that several analyses need are worked out once, when the
/// first of them asks.
class AnalysisInput {
 public:
  AnalysisInput(const Module& its_module, const Function& its_function, const Flow& its_flow,
                const RenderOptions& its_options)
      : module(its_module), function(its_function), flow(its_flow), options(its_options) {}

  /// Null if the function has no cycle. Most have none, and so need no dominator tree.
  [[nodiscard]] const LoopAnalysis* loops() const {
    if (!has_cycle_) has_cycle_ = has_cycle(flow.cfg);
    return *has_cycle_ ? &loop_analysis() : nullptr;
  }

  /// The same for any function.
  [[nodiscard]] const LoopAnalysis& loop_analysis() const {
    return loops_ ? *loops_ : loops_.emplace(flow.cfg);
  }

  /// Calls `use(successor, to)` for each edge out of a block, except those to undefined labels.
  template <class Use>
  void for_each_edge(BlockId from, Use use) const {
    for (const SuccessorId id : function.blocks[from].successors)
      if (flow.targets[id] != no_id<BlockId>) use(id, flow.targets[id]);
  }

  const Module& module;
  const Function& function;
  const Flow& flow;
  const RenderOptions& options;

 private:
  mutable std::optional<bool> has_cycle_;
  mutable std::optional<LoopAnalysis> loops_;
};

}  // namespace graph
