#include "passes/dataflow/dependences.h"

#include "passes/dataflow/factoring.h"
#include "passes/frontiers.h"

namespace graph::dataflow {
namespace {

void add_variable_dependences(const ValueFlow& flow, Dependences& to) {
  const UseDefChains& chains = flow.chains;
  IdVector<AccessId, VertexId> merges(chains.backward.size(), no_id<VertexId>);
  std::vector<AccessId> pending;
  const auto vertex_for = [&](AccessId source) {
    if (!chains.is_merge(source)) return vertex_of_write(flow, source);
    if (merges[source] == no_id<VertexId>) {
      merges[source] = id_at<VertexId>(to.vertex_count++);
      pending.push_back(source);
    }
    return merges[source];
  };
  for (const AccessId id : flow.steps.accesses.ids()) {
    const Access& access = flow.steps.accesses[id];
    if (access.variable != flow.steps.memory && chains.source_of(id) != no_id<AccessId>)
      to.sure.push_back(
          {vertex_for(chains.source_of(id)), vertex_of(flow.steps.steps[access.step].instruction)});
  }
  while (!pending.empty()) {
    const AccessId merge = pending.back();
    pending.pop_back();
    for (const AccessId input : chains.backward[merge])
      to.sure.push_back({vertex_for(input), merges[merge]});
  }
}

/// A load or a store of a variable also needs the `alloca` that gives its address.
void add_cell_dependences(const ValueFlow& flow, Dependences& to) {
  const DefUse& values = *flow.function.def_use;
  for (const Access& access : flow.steps.accesses) {
    if (access.operand == no_id<OperandId>) continue;
    if (const ValueId cell = flow.steps.placement.cell_of(access.operand); cell != no_id<ValueId>)
      to.sure.push_back({vertex_of(values.definer[values.definitions[cell][0]]),
                         vertex_of(values.user[access.operand])});
  }
}

class ControlLinker {
 public:
  ControlLinker(const Function& function, const Cfg& cfg, Dependences& to)
      : function_(function), cfg_(cfg), to_(to), first_exit_(to.vertex_count) {
    to.vertex_count += cfg.size();
  }

  void run() {
    const Frontiers controls = find_control_dependences(cfg_);
    Factoring<BlockId, VertexId> factoring(
        controls.sets, [&](BlockId block) { return exit_of(block); }, to_.vertex_count, to_.sure);
    for (const BlockId block : cfg_.blocks()) {
      const VertexId control = factoring.vertex_of(controls.of[block]);
      const IdRange<InstructionId> instructions = function_.blocks[block].instructions;
      for (const InstructionId id : instructions) link(id, control);
      if (cfg_.successors[block].size() > 1 && !instructions.empty())
        link_branches(block);
      else if (control != no_id<VertexId>)
        to_.sure.push_back({control, exit_of(block)});
    }
  }

 private:
  /// It stands for all that decides whether the block is left, and by which edge.
  [[nodiscard]] VertexId exit_of(BlockId block) const {
    return id_at<VertexId>(first_exit_ + index_of(block));
  }

  /// A block of machine code may end in several branches.
  void link_branches(BlockId block) {
    const IdRange<InstructionId> instructions = function_.blocks[block].instructions;
    for (const InstructionId id : instructions)
      if (function_.instructions[id].is_terminator || id == instructions.back())
        to_.sure.push_back({vertex_of(id), exit_of(block)});
  }

  void link(InstructionId id, VertexId control) {
    const Instruction& instruction = function_.instructions[id];
    if (control != no_id<VertexId> && !instruction.is_debug_note)
      to_.sure.push_back({control, vertex_of(id)});
    if (!instruction.is_phi) return;
    // Which value a phi takes depends on the edge that leads to it.
    for (const Incoming& incoming : incoming_of(function_, instruction))
      if (incoming.predecessor != no_id<BlockId>)
        to_.sure.push_back({exit_of(incoming.predecessor), vertex_of(id)});
  }

  const Function& function_;
  const Cfg& cfg_;
  Dependences& to_;
  std::size_t first_exit_;
};

}  // namespace

VertexId vertex_of_write(const ValueFlow& flow, AccessId write) {
  const Step& step = flow.steps.steps[flow.steps.accesses[write].step];
  if (step.kind != Step::Kind::start) return vertex_of(step.instruction);
  return id_at<VertexId>(flow.function.instructions.size() + index_of(write) -
                         index_of(step.accesses.first));
}

Dependences find_dependences(const ValueFlow& flow, const Cfg& cfg) {
  Dependences dependences;
  dependences.vertex_count = flow.function.instructions.size() + flow.function.parameters.size();
  add_variable_dependences(flow, dependences);
  add_cell_dependences(flow, dependences);
  ControlLinker(flow.function, cfg, dependences).run();
  add_memory_dependences(flow, dependences);
  return dependences;
}

}  // namespace graph::dataflow
