#pragma once

#include "passes/flow.h"
#include "passes/loops.h"

namespace graph {

struct BranchProbabilities {
  /// Those of one block's edges add up to 1. An edge to an undefined label has 0.
  IdVector<SuccessorId, double> of_edge;

  /// The reachable blocks whose branch has no weights, and could go either way.
  std::vector<BlockId> guessed = {};
};

/// Takes each branch's weights, where the input gives them. Otherwise it guesses: a loop runs 32
/// times, an edge to a rare block is all but never taken, and other edges are equally likely.
[[nodiscard]] BranchProbabilities find_branch_probabilities(const Function&, const Flow&,
                                                            const LoopAnalysis&);

}  // namespace graph
