// Works out liveness and dependences for the page, which then only has to look them up.
#include "output/analyses/analyses.h"
#include "passes/dataflow/liveness.h"
#include "passes/dataflow/slice.h"
#include "passes/dataflow/too_complex.h"

namespace graph {
namespace {

using dataflow::BitSet;
using dataflow::VariableId;

/// The variables that are live anywhere in a block.
BitSet live_within(BlockId block, const dataflow::StepGraph& steps, dataflow::Liveness& liveness) {
  BitSet live =
      liveness.sets.unite(liveness.live.in[block], liveness.live.out[steps.last_node[block]]);
  std::vector<VariableId> read;
  for (const dataflow::Access& access : steps.accesses[steps.accesses_of(block)])
    if (access.reads() && access.variable != no_id<VariableId>) read.push_back(access.variable);
  return liveness.sets.unite(live, liveness.sets.of(read));
}

IdVector<ValueId, std::vector<BlockId>> find_live_runs(const AnalysisInput& input) {
  const dataflow::StepGraph steps =
      build_step_graph(input.module, input.function, input.flow, dataflow::Promotion::all);
  dataflow::Liveness liveness(steps);
  IdVector<ValueId, std::vector<BlockId>> runs(input.function.def_use->values.size());
  const std::size_t most_bounds = 100'000 + 20 * input.function.instructions.size();
  std::size_t bounds = 0;
  BitSet before = dataflow::empty_set;
  for (std::size_t index = 0; index <= input.function.blocks.size(); ++index) {
    const auto block = id_at<BlockId>(index);
    const BitSet live = index < input.function.blocks.size() ? live_within(block, steps, liveness)
                                                             : dataflow::empty_set;
    for (const BitSet changed :
         {liveness.sets.subtract(live, before), liveness.sets.subtract(before, live)}) {
      for (const VariableId variable : liveness.sets.members(changed)) {
        if (steps.has_name(variable)) runs[static_cast<ValueId>(variable)].push_back(block);
        if (++bounds > most_bounds) throw dataflow::TooComplex();
      }
    }
    before = live;
  }
  return runs;
}

}  // namespace

void annotate_value_links(const AnalysisInput& input, Annotations& annotations) {
  if (input.options.callees == nullptr || input.options.labels != Labels::full) return;
  try {
    const dataflow::ValueFlow flow(*input.options.callees, input.function, input.flow);
    annotations.links = std::make_shared<ValueLinks>(ValueLinks{
        find_live_runs(input), find_definers(flow), find_dependences(flow, input.flow.cfg)});
  } catch (const dataflow::TooComplex&) {
    annotations.notes.emplace_back("its data flow is too complex for this page to show");
  }
}

}  // namespace graph
