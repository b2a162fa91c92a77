#pragma once

#include <cstdint>

#include "passes/dominators.h"

namespace graph {

enum class LoopId : std::uint32_t {};
enum class RegionId : std::uint32_t {};

/// A natural loop: a header, and the blocks that reach one of its back edges without passing it.
/// All the back edges to one header make one loop, as in LLVM.
struct Loop {
  BlockId header;
  LoopId parent = no_id<LoopId>;
  std::uint32_t depth = 1;
  std::uint32_t size = 0;  // in blocks, those of inner loops included
};

/// Unreachable blocks are in no loop.
struct LoopForest {
  IdVector<LoopId, Loop> loops;         // A loop comes after its parent.
  IdVector<BlockId, LoopId> innermost;  // `no_id` outside all loops

  [[nodiscard]] std::uint32_t depth(BlockId block) const {
    return innermost[block] == no_id<LoopId> ? 0 : loops[innermost[block]].depth;
  }

  /// Whether an edge leaves the innermost loop of its source.
  [[nodiscard]] bool is_exit(BlockId from, BlockId to) const;

  /// For each loop, its blocks that lie in no inner loop.
  [[nodiscard]] IdVector<LoopId, std::vector<BlockId>> own_blocks() const;

  /// The order in which to list the loops: each right before those within it, and loops side by
  /// side in the order of their headers.
  [[nodiscard]] std::vector<LoopId> outline() const;
};

[[nodiscard]] inline bool is_back_edge(const Dominators& dominators, BlockId from, BlockId to) {
  return dominators.dominates(to, from);
}

/// Whether the graph has any cycle, even among unreachable blocks. This needs no dominator tree.
[[nodiscard]] bool has_cycle(const Cfg&);

[[nodiscard]] LoopForest find_loops(const Cfg&, const Dominators&);

/// The irreducible cycles, which can be entered at several blocks and so have no header. Each is a
/// set of reachable blocks that stays strongly connected when the back edges are taken away.
struct IrreducibleRegions {
  std::uint32_t count = 0;
  IdVector<BlockId, RegionId> of_block;  // `no_id` outside all of them

  [[nodiscard]] bool joins(BlockId a, BlockId b) const {
    return of_block[a] != no_id<RegionId> && of_block[a] == of_block[b];
  }
};

[[nodiscard]] IrreducibleRegions find_irreducible_regions(const Cfg&, const Dominators&);

/// A CFG's natural loops and irreducible regions, with the dominator tree that both are found from.
struct LoopAnalysis {
  explicit LoopAnalysis(const Cfg& cfg)
      : dominators(cfg),
        forest(find_loops(cfg, dominators)),
        regions(find_irreducible_regions(cfg, dominators)) {}

  Dominators dominators;
  LoopForest forest;
  IrreducibleRegions regions;
};

/// McCabe's measure, with all exits joined: one more than the number of two-way decisions.
[[nodiscard]] std::size_t cyclomatic_complexity(const Cfg&);

}  // namespace graph
