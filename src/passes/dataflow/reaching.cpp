#include "passes/dataflow/reaching.h"

#include <algorithm>

#include "passes/dataflow/gen_kill.h"

namespace graph::dataflow {
namespace {

IdVector<WriteId, AccessId> find_last_writes(const StepGraph& steps,
                                             const IdVector<VariableId, bool>& is_wanted) {
  IdVector<WriteId, AccessId> writes;
  IdVector<VariableId, BlockId> settled_in(steps.variable_count, no_id<BlockId>);
  for (const BlockId node : steps.graph.blocks()) {
    for (IdRange<AccessId> rest = steps.accesses_of(node); !rest.empty(); rest.last = rest.back()) {
      const Access& access = steps.accesses[rest.back()];
      if (access.reads() || !is_wanted[access.variable]) continue;
      if (std::exchange(settled_in[access.variable], node) != node && access.writes())
        writes.add(rest.back());
    }
  }
  std::stable_sort(writes.begin(), writes.end(), [&](AccessId a, AccessId b) {
    return steps.accesses[a].variable < steps.accesses[b].variable;
  });
  return writes;
}

}  // namespace

ReachingDefinitions::ReachingDefinitions(const StepGraph& steps,
                                         const IdVector<VariableId, bool>& is_wanted)
    : writes(find_last_writes(steps, is_wanted)),
      sets(writes.size()),
      all_of(steps.variable_count) {
  GenKill<WriteId, Direction::forward> analysis(sets, steps.graph.size());
  IdRange<WriteId> of_one_variable;
  for (const WriteId id : writes.ids()) {
    const Access& write = steps.accesses[writes[id]];
    BitSet& gen = analysis.gen[steps.steps[write.step].node];
    gen = sets.with(gen, id);
    of_one_variable.last = id_at<WriteId>(index_of(id) + 1);
    if (of_one_variable.last != writes.next_id() &&
        steps.accesses[writes[of_one_variable.last]].variable == write.variable)
      continue;
    all_of[write.variable] = sets.of(of_one_variable);
    of_one_variable.first = of_one_variable.last;
  }
  for (const Access& access : steps.accesses) {
    if (!access.kills()) continue;
    BitSet& kill = analysis.kill[steps.steps[access.step].node];
    kill = sets.unite(kill, all_of[access.variable]);
  }
  reaching = solve(steps.graph, steps.start, analysis);
}

}  // namespace graph::dataflow
