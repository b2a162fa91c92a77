#pragma once

#include <cstdint>
#include <optional>

#include "passes/branch_probabilities.h"

namespace graph {

/// A loop with no way out counts as running this many times.
inline constexpr double runs_of_endless_loop = 4096;

/// How often each block runs in one call of its function.
struct Frequencies {
  IdVector<BlockId, double> of_block;  // 0 for a block that is unreachable
  BranchProbabilities probabilities;

  /// Whether the figures rest on guesses, and not on a profile or on weights alone.
  bool is_estimate = false;
};

/// Solves the flow equations loop by loop, from the inside out, as Wu and Larus do in "Static
/// Branch Frequency and Program Profile Analysis" (1994). The time is nearly linear.
[[nodiscard]] Frequencies find_frequencies(const Function&, const Flow&, const LoopAnalysis&);

/// How often something with this frequency ran in all, if the function has a profile.
[[nodiscard]] std::optional<std::uint64_t> count_of(const Function&, double frequency);

}  // namespace graph
