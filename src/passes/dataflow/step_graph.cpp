#include "passes/dataflow/step_graph.h"

#include <algorithm>

#include "passes/dataflow/step_lowerer.h"

namespace graph::dataflow {
namespace {

/// The operand that a phi takes on the edges from one block.
struct PhiEntry {
  BlockId from;
  InstructionId phi;
  OperandId operand;
};

class StepGraphBuilder {
 public:
  StepGraphBuilder(const Module& module, const Function& function, const Flow& flow,
                   Promotion promotion)
      : function_(function),
        chains_(*function.def_use),
        flow_(flow),
        lowerer_(function, promotion, to_),
        leads_to_(function.blocks.size(), no_id<BlockId>),
        last_written_in_(module.rules.has_strict_ssa ? 0 : chains_.values.size(), no_id<BlockId>) {
    to_.is_doubtful =
        function.has_doubts || !flow.is_exact || has_only_physical_registers(module, function);
  }

  StepGraph run() {
    to_.steps_of = IdVector<BlockId, IdRange<StepId>>(function_.blocks.size());
    to_.start = add_node();
    lowerer_.add_start(to_.start);
    const BlockId end = add_node();
    lowerer_.add_end(end);
    arcs_.push_back({to_.start, function_.blocks.empty() ? end : entry_block});
    for (const BlockId block : function_.blocks.ids()) add_block(block);
    for (const BlockId block : function_.blocks.ids())
      if (returns(block)) arcs_.push_back({to_.last_node[block], end});
    for (const Arc<BlockId> edge : edges_) arcs_.push_back({to_.last_node[edge.from], edge.to});
    add_roll_backs();
    add_hidden_edges();
    to_.graph = Cfg(to_.steps_of.size(), arcs_);
    return std::move(to_);
  }

 private:
  BlockId add_node() { return to_.steps_of.add({}); }

  [[nodiscard]] bool returns(BlockId id) const {
    const Block& block = function_.blocks[id];
    return block.successors.empty() && !block.is_dead_end &&
           (block.instructions.empty() ||
            function_.operation_of(block.instructions.back()).op != Op::resume);
  }

  [[nodiscard]] bool is_read_on_edge(const Incoming& incoming, BlockId block) const {
    if (incoming.predecessor == no_id<BlockId> || leads_to_[incoming.predecessor] != block)
      return false;
    const ValueId value = chains_.used_value[incoming.value];
    return last_written_in_.empty() || value == no_id<ValueId> || last_written_in_[value] != block;
  }

  void add_phi(BlockId node, BlockId block, InstructionId phi) {
    std::vector<Incoming> all = incoming_of(function_, function_.instructions[phi]);
    std::vector<OperandId> own_reads;
    // If a phi has two entries for one block, the first counts, and so its step must be the last.
    std::ranges::reverse(all);
    for (const Incoming& incoming : all) {
      if (is_read_on_edge(incoming, block))
        entries_.push_back({incoming.predecessor, phi, incoming.value});
      else
        own_reads.push_back(incoming.value);
    }
    lowerer_.add_phi(node, phi, own_reads);
  }

  void add_block(BlockId block) {
    for (const BlockId from : flow_.cfg.predecessors[block]) leads_to_[from] = block;
    BlockId node = block;
    for (const InstructionId id : function_.blocks[block].instructions) {
      const Instruction& instruction = function_.instructions[id];
      instruction.is_phi ? add_phi(node, block, id) : lowerer_.add_instruction(node, id);
      if (!last_written_in_.empty())
        for (const ValueId value : chains_.defined_value[instruction.results])
          last_written_in_[value] = block;
      if (function_.operation_of(id).op != Op::speculate) continue;
      speculations_.push_back(std::exchange(node, add_node()));
      arcs_.push_back({speculations_.back(), node});
    }
    to_.last_node.add(node);
    add_edges_into(block);
  }

  void add_edges_into(BlockId block) {
    std::stable_sort(entries_.begin(), entries_.end(),
                     [](const PhiEntry& a, const PhiEntry& b) { return a.from < b.from; });
    BlockId node = no_id<BlockId>;
    for (const PhiEntry& entry : entries_) {
      if (std::exchange(leads_to_[entry.from], no_id<BlockId>) == block) {
        node = add_node();
        edges_.push_back({entry.from, node});
        arcs_.push_back({node, block});
      }
      lowerer_.add_edge(node, entry.phi, entry.operand);
    }
    entries_.clear();
    for (const BlockId from : flow_.cfg.predecessors[block])
      if (std::exchange(leads_to_[from], no_id<BlockId>) == block) edges_.push_back({from, block});
  }

  /// Joins all of some nodes to all of some others, with a number of arcs that is only their sum.
  void join_all(const std::vector<BlockId>& sources, const std::vector<BlockId>& targets) {
    if (sources.empty() || targets.empty()) return;
    const BlockId hub = add_node();
    for (const BlockId source : sources) arcs_.push_back({source, hub});
    for (const BlockId target : targets) arcs_.push_back({hub, target});
    to_.is_doubtful = true;
  }

  /// A guard that fails gives the variables the values that they had at a `speculate`. Its own edge
  /// stays as well, since memory and the variables of `set` keep theirs.
  void add_roll_backs() {
    if (speculations_.empty()) return;
    std::vector<BlockId> handlers;
    for (const Block& block : function_.blocks) {
      if (block.instructions.empty() ||
          function_.operation_of(block.instructions.back()).op != Op::guard)
        continue;
      for (const SuccessorId id : block.successors)
        if (!function_.successors[id].is_next && flow_.targets[id] != no_id<BlockId>)
          handlers.push_back(flow_.targets[id]);
    }
    join_all(speculations_, handlers);
  }

  void add_hidden_edges() {
    std::vector<BlockId> sources;
    std::vector<BlockId> targets;
    for (const BlockId id : function_.blocks.ids()) {
      if (function_.blocks[id].has_hidden_successors) sources.push_back(to_.last_node[id]);
      if (function_.blocks[id].has_hidden_predecessors) targets.push_back(id);
    }
    if (sources.empty() && !targets.empty())
      sources.assign(to_.last_node.begin(), to_.last_node.end());
    join_all(sources, targets);
  }

  const Function& function_;
  const DefUse& chains_;
  const Flow& flow_;
  StepGraph to_;
  StepLowerer lowerer_;
  std::vector<Arc<BlockId>> arcs_;
  std::vector<Arc<BlockId>> edges_;  // from a block, whose last node may not be known yet
  std::vector<BlockId> speculations_;

  // These are for the block at hand.
  std::vector<PhiEntry> entries_;
  IdVector<BlockId, BlockId> leads_to_;
  IdVector<ValueId, BlockId> last_written_in_;
};

}  // namespace

bool has_only_physical_registers(const Module& module, const Function& function) {
  const auto& values = function.def_use->values;
  return !values.empty() && std::ranges::all_of(values, [&](const Value& value) {
    return module.rules.is_physical(value.name);
  });
}

bool reads_memory(const Function& function, const StepGraph& steps, const Access& access) {
  const Operand& operand = function.operand(access.operand);
  if (operand.role == Role::load || operand.role == Role::update)
    return steps.placement.cell_of(access.operand) == no_id<ValueId>;
  return access.variable == no_id<VariableId> && operand.kind == OperandKind::local &&
         operand.role != Role::address;
}

StepGraph build_step_graph(const Module& module, const Function& function, const Flow& flow,
                           Promotion promotion) {
  return StepGraphBuilder(module, function, flow, promotion).run();
}

}  // namespace graph::dataflow
