#include "passes/branch_probabilities.h"

#include <algorithm>

#include "passes/rare_blocks.h"

namespace graph {
namespace {

// The guesses are LLVM's, so that the two agree where a profile leaves a branch out.
constexpr double weight_of_exit = 1.0 / 31;
constexpr double weight_of_rare_edge = 1.0 / (1 << 20);

/// An edge that a profile never saw taken is still possible.
constexpr double least_share = 1.0 / (1U << 31);

class Guesser {
 public:
  Guesser(const Function& function, const Flow& flow, const LoopAnalysis& loops)
      : function_(function),
        loops_(loops),
        rarities_(find_rare_blocks(function, flow.targets, flow.cfg)),
        goes_on_(find_dead_ends(function, flow.targets, loops.forest).goes_on) {}

  [[nodiscard]] double weight(BlockId from, SuccessorId edge, BlockId to) const {
    if (function_.successors[edge].kind == EdgeKind::unwind) return weight_of_rare_edge;
    // A loop that is followed by a dead end, such as a call of `exit`, does not run longer for it.
    const bool is_exit = leaves_loop(from, to);
    const LoopId loop = loops_.forest.innermost[from];
    if (is_exit && loop != no_id<LoopId> && !goes_on_[loop]) return weight_of_exit;
    return rarities_[to] > rarities_[from] ? weight_of_rare_edge : is_exit ? weight_of_exit : 1;
  }

 private:
  [[nodiscard]] bool leaves_loop(BlockId from, BlockId to) const {
    if (loops_.regions.of_block[from] != no_id<RegionId> && loops_.forest.depth(from) == 0)
      return !loops_.regions.joins(from, to);
    return loops_.forest.is_exit(from, to);
  }

  const Function& function_;
  const LoopAnalysis& loops_;
  IdVector<BlockId, Rarity> rarities_;
  IdVector<LoopId, bool> goes_on_;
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
      const double weight = has_weights
                                ? std::max<double>(function.successors[id].share, least_share)
                                : guesser.weight(from, id, flow.targets[id]);
      total += result.of_edge[id] = weight;
      if (weight > weight_of_rare_edge) ++likely_edges;
    }
    for (const SuccessorId id : edges) result.of_edge[id] /= total > 0 ? total : 1;
    if (!has_weights && likely_edges > 1) result.guessed.push_back(from);
  }
  return result;
}

}  // namespace graph
