#include "passes/branch_probabilities.h"

#include <algorithm>

#include "passes/rare_blocks.h"

namespace graph {
namespace {

// The guesses are LLVM's, so that the two agree where a profile leaves a branch out.
constexpr double weight_of_exit = 1.0 / 31;
constexpr double weight_of_rare_edge = 1.0 / (1 << 20);

class Guesser {
 public:
  Guesser(const Function& function, const Flow& flow, const LoopAnalysis& loops)
      : function_(function),
        loops_(loops),
        rarities_(find_rare_blocks(function, flow.targets, flow.cfg)) {}

  [[nodiscard]] double weight(BlockId from, SuccessorId edge, BlockId to) const {
    if (function_.successors[edge].kind == EdgeKind::unwind || rarities_[to] > rarities_[from])
      return weight_of_rare_edge;
    return leaves_loop(from, to) ? weight_of_exit : 1;
  }

 private:
  /// An edge can enter a loop only at its header, from the loop around that one or from another
  /// loop within that.
  [[nodiscard]] bool leaves_loop(BlockId from, BlockId to) const {
    const LoopForest& forest = loops_.forest;
    if (loops_.regions.of_block[from] != no_id<RegionId> && forest.depth(from) == 0)
      return !loops_.regions.joins(from, to);
    const LoopId own = forest.innermost[from];
    const LoopId target = forest.innermost[to];
    const bool enters_inner = target != no_id<LoopId> && forest.loops[target].header == to &&
                              forest.loops[target].parent == own;
    return target != own && !enters_inner;
  }

  const Function& function_;
  const LoopAnalysis& loops_;
  IdVector<BlockId, Rarity> rarities_;
};

}  // namespace

BranchProbabilities find_branch_probabilities(const Function& function, const Flow& flow,
                                              const LoopAnalysis& loops) {
  BranchProbabilities result{IdVector<SuccessorId, double>(function.successors.size(), 0)};
  const Guesser guesser(function, flow, loops);
  for (const BlockId from : loops.dominators.order()) {
    const IdRange<SuccessorId> edges = function.blocks[from].successors;
    const std::span<const Successor> successors = function.successors[edges];
    const bool has_weights =
        std::all_of(successors.begin(), successors.end(),
                    [](const auto& edge) { return edge.share != unknown_share; });
    double total = 0;
    std::size_t likely_edges = 0;
    for (const SuccessorId id : edges) {
      if (flow.targets[id] == no_id<BlockId>) continue;
      const double weight =
          has_weights ? function.successors[id].share : guesser.weight(from, id, flow.targets[id]);
      total += result.of_edge[id] = weight;
      if (weight > weight_of_rare_edge) ++likely_edges;
    }
    for (const SuccessorId id : edges) result.of_edge[id] /= total > 0 ? total : 1;
    if (!has_weights && likely_edges > 1) result.has_guesses = true;
  }
  return result;
}

}  // namespace graph
