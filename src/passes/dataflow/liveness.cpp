#include "passes/dataflow/liveness.h"

#include "passes/dataflow/gen_kill.h"

namespace graph::dataflow {

Liveness::Liveness(const StepGraph& steps) : sets(steps.variable_count) {
  GenKill<VariableId, Direction::backward> analysis(sets, steps.graph.size());
  IdVector<VariableId, BlockId> last_killed_in(steps.variable_count, no_id<BlockId>);
  std::vector<VariableId> used;
  std::vector<VariableId> killed;
  for (const BlockId node : steps.graph.blocks()) {
    used.clear();
    killed.clear();
    for (const Access& access : steps.accesses[steps.accesses_of(node)]) {
      const VariableId variable = access.variable;
      if (variable == no_id<VariableId> || last_killed_in[variable] == node) continue;
      if (access.reads()) used.push_back(variable);
      if (!access.kills()) continue;
      killed.push_back(variable);
      last_killed_in[variable] = node;
    }
    analysis.gen[node] = sets.of(used);
    analysis.kill[node] = sets.of(killed);
  }
  live = solve(steps.graph, steps.start, analysis);
}

}  // namespace graph::dataflow
