#pragma once

#include <optional>

#include "passes/flow.h"
#include "passes/loops.h"

namespace graph {

/// What every analysis starts from. Facts that several analyses need are worked out once, when the
/// first of them asks.
class AnalysisInput {
 public:
  AnalysisInput(const Module& its_module, const Function& its_function, const Flow& its_flow)
      : module(its_module), function(its_function), flow(its_flow) {}

  /// Null if the function has no cycle. Most have none, and so need no dominator tree.
  [[nodiscard]] const LoopAnalysis* loops() const {
    if (!has_looked_for_loops_ && has_cycle(flow.cfg)) loops_.emplace(flow.cfg);
    has_looked_for_loops_ = true;
    return loops_ ? &*loops_ : nullptr;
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

 private:
  mutable bool has_looked_for_loops_ = false;
  mutable std::optional<LoopAnalysis> loops_;
};

}  // namespace graph
