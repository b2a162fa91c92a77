#include "passes/rare_blocks.h"

#include "passes/depth_first.h"

namespace graph {
namespace {

/// The graph without its unwind edges.
Cfg normal_flow(const Function& function, const Targets& targets) {
  std::vector<Arc<BlockId>> edges;
  for (const BlockId from : function.blocks.ids())
    for (const SuccessorId id : function.blocks[from].successors)
      if (targets[id] != no_id<BlockId> && function.successors[id].kind != EdgeKind::unwind)
        edges.push_back({from, targets[id]});
  return {function.blocks.size(), edges};
}

/// Works back from the dead ends. A block is doomed once all its successors are, so a loop never
/// is.
IdVector<BlockId, bool> find_doomed(const Function& function, const Cfg& cfg) {
  IdVector<BlockId, bool> is_doomed(cfg.size(), false);
  IdVector<BlockId, std::size_t> ways_out;
  std::vector<BlockId> pending;
  for (const BlockId block : cfg.blocks()) {
    ways_out.add(cfg.successors[block].size());
    if (function.blocks[block].is_dead_end && cfg.successors[block].empty())
      pending.push_back(block);
  }
  while (!pending.empty()) {
    const BlockId block = pending.back();
    pending.pop_back();
    is_doomed[block] = true;
    for (const BlockId from : cfg.predecessors[block])
      if (--ways_out[from] == 0) pending.push_back(from);
  }
  return is_doomed;
}

}  // namespace

IdVector<BlockId, Rarity> find_rare_blocks(const Function& function, const Targets& targets,
                                           const Cfg& cfg) {
  const Cfg normal = normal_flow(function, targets);
  const auto is_entry = [](BlockId block) { return block == entry_block; };
  const IdVector<BlockId, bool> is_reached = reached_from(cfg.successors, is_entry);
  const IdVector<BlockId, bool> is_usual = reached_from(normal.successors, is_entry);
  const IdVector<BlockId, bool> is_doomed = find_doomed(function, normal);
  bool can_return = false;
  for (const BlockId block : cfg.blocks())
    can_return =
        can_return || (is_usual[block] && normal.successors[block].empty() && !is_doomed[block]);

  IdVector<BlockId, Rarity> rarities(cfg.size(), Rarity::none);
  for (const BlockId block : cfg.blocks()) {
    if (is_reached[block] && !is_usual[block]) rarities[block] = Rarity::unwind;
    if (is_usual[block] && is_doomed[block] && can_return) rarities[block] = Rarity::cold;
  }
  return rarities;
}

DeadEnds find_dead_ends(const Function& function, const Targets& targets,
                        const LoopForest& forest) {
  const Cfg normal = normal_flow(function, targets);
  DeadEnds found{find_doomed(function, normal), IdVector<LoopId, bool>(forest.loops.size(), false)};
  for (const BlockId from : normal.blocks())
    for (const BlockId to : normal.successors[from])
      if (!found.is_doomed[to] && forest.is_exit(from, to))
        found.goes_on[forest.innermost[from]] = true;
  return found;
}

}  // namespace graph
