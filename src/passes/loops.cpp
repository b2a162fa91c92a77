#include "passes/loops.h"

#include <algorithm>

#include "passes/depth_first.h"

namespace graph {
namespace {

/// Finds loops from the inside out. A finished loop shrinks to its header, so that each block is
/// walked once however deep the nest.
class LoopFinder {
 public:
  LoopFinder(const Cfg& cfg, const Dominators& dominators, LoopForest& forest)
      : cfg_(cfg), dominators_(dominators), forest_(forest) {
    for (const BlockId block : cfg.blocks()) shrunk_to_.add(block);
  }

  void fill(LoopId id) {
    Loop& loop = forest_.loops[id];
    forest_.innermost[loop.header] = id;
    loop.size = 1;
    for (const BlockId from : cfg_.predecessors[loop.header])
      if (is_back_edge(dominators_, from, loop.header)) pending_.push_back(from);
    while (!pending_.empty()) {
      const BlockId block = outermost(pending_.back());
      pending_.pop_back();
      if (block != loop.header) absorb(id, block);
    }
  }

 private:
  void absorb(LoopId id, BlockId block) {
    Loop& loop = forest_.loops[id];
    if (const LoopId inner = forest_.innermost[block]; inner != no_id<LoopId>) {
      forest_.loops[inner].parent = id;
      loop.size += forest_.loops[inner].size;
    } else {
      forest_.innermost[block] = id;
      ++loop.size;
    }
    shrunk_to_[block] = loop.header;
    for (const BlockId from : cfg_.predecessors[block])
      if (dominators_.reaches(from)) pending_.push_back(from);
  }

  BlockId outermost(BlockId block) {
    while (shrunk_to_[block] != block) {
      shrunk_to_[block] = shrunk_to_[shrunk_to_[block]];
      block = shrunk_to_[block];
    }
    return block;
  }

  const Cfg& cfg_;
  const Dominators& dominators_;
  LoopForest& forest_;
  IdVector<BlockId, BlockId> shrunk_to_;
  std::vector<BlockId> pending_;
};

/// Whether the edges for which `counts(from, to)` holds make a cycle.
template <class Counts>
bool edges_make_cycle(const Cfg& cfg, Counts counts) {
  // Every cycle has an edge that does not go to a later block, and most functions have none.
  bool goes_up = false;
  for (const BlockId from : cfg.blocks())
    for (const BlockId to : cfg.successors[from])
      goes_up = goes_up || (to <= from && counts(from, to));
  if (!goes_up) return false;

  // Kahn's topological sort takes away every block unless there is a cycle.
  IdVector<BlockId, std::uint32_t> edges_into(cfg.size());
  for (const BlockId from : cfg.blocks())
    for (const BlockId to : cfg.successors[from]) edges_into[to] += counts(from, to) ? 1 : 0;
  std::vector<BlockId> sorted;
  sorted.reserve(cfg.size());
  for (const BlockId block : cfg.blocks())
    if (edges_into[block] == 0) sorted.push_back(block);
  for (std::size_t next = 0; next < sorted.size(); ++next)
    for (const BlockId to : cfg.successors[sorted[next]])
      if (counts(sorted[next], to) && --edges_into[to] == 0) sorted.push_back(to);
  return sorted.size() < cfg.size();
}

}  // namespace

// An edge can enter a loop only at its header, from the loop around that one or from another loop
// within that.
bool LoopForest::is_exit(BlockId from, BlockId to) const {
  const LoopId own = innermost[from];
  const LoopId target = innermost[to];
  const bool enters_inner =
      target != no_id<LoopId> && loops[target].header == to && loops[target].parent == own;
  return own != no_id<LoopId> && target != own && !enters_inner;
}

IdVector<LoopId, std::vector<BlockId>> LoopForest::own_blocks() const {
  IdVector<LoopId, std::vector<BlockId>> blocks(loops.size());
  for (const BlockId block : innermost.ids())
    if (depth(block) > 0) blocks[innermost[block]].push_back(block);
  return blocks;
}

std::vector<LoopId> LoopForest::outline() const {
  std::vector<LoopId> pending;
  IdVector<LoopId, std::vector<LoopId>> inner(loops.size());
  for (IdRange<BlockId> rest = innermost.ids(); !rest.empty(); rest.last = rest.back()) {
    const LoopId id = innermost[rest.back()];
    if (id == no_id<LoopId> || loops[id].header != rest.back()) continue;
    (loops[id].depth == 1 ? pending : inner[loops[id].parent]).push_back(id);
  }
  std::vector<LoopId> order;
  while (!pending.empty()) {
    order.push_back(pending.back());
    pending.pop_back();
    pending.insert(pending.end(), inner[order.back()].begin(), inner[order.back()].end());
  }
  return order;
}

bool has_cycle(const Cfg& cfg) {
  return edges_make_cycle(cfg, [](BlockId, BlockId) { return true; });
}

LoopForest find_loops(const Cfg& cfg, const Dominators& dominators) {
  LoopForest forest{{}, IdVector<BlockId, LoopId>(cfg.size(), no_id<LoopId>)};
  for (const BlockId block : dominators.order()) {
    const std::span<const BlockId> from = cfg.predecessors[block];
    if (std::any_of(from.begin(), from.end(),
                    [&](BlockId latch) { return is_back_edge(dominators, latch, block); }))
      forest.loops.add({block});
  }
  if (forest.loops.empty()) return forest;

  LoopFinder finder(cfg, dominators, forest);
  for (std::size_t index = forest.loops.size(); index-- > 0;) finder.fill(id_at<LoopId>(index));
  for (Loop& loop : forest.loops)
    if (loop.parent != no_id<LoopId>) loop.depth = forest.loops[loop.parent].depth + 1;
  return forest;
}

IrreducibleRegions find_irreducible_regions(const Cfg& cfg, const Dominators& dominators) {
  IrreducibleRegions regions{0, IdVector<BlockId, RegionId>(cfg.size(), no_id<RegionId>)};
  const auto remains = [&](BlockId from, BlockId to) {
    return dominators.reaches(from) && !is_back_edge(dominators, from, to);
  };
  if (!edges_make_cycle(cfg, remains)) return regions;  // Nearly all functions are reducible.

  std::vector<Arc<BlockId>> edges;
  for (const BlockId from : dominators.order())
    for (const BlockId to : cfg.successors[from])
      if (remains(from, to)) edges.push_back({from, to});
  const Cfg rest(cfg.size(), edges);
  const auto component = strong_components(rest.successors, rest.predecessors);
  for (const BlockId block : cfg.blocks()) {
    if (component[block] == block) continue;
    RegionId& shared = regions.of_block[component[block]];
    if (shared == no_id<RegionId>) shared = id_at<RegionId>(regions.count++);
    regions.of_block[block] = shared;
  }
  return regions;
}

std::size_t cyclomatic_complexity(const Cfg& cfg) {
  std::size_t complexity = 1;
  for (const BlockId block : cfg.blocks())
    complexity += std::max<std::size_t>(cfg.successors[block].size(), 1) - 1;
  return complexity;
}

}  // namespace graph
