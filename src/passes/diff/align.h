#pragma once

#include <span>
#include <utility>
#include <vector>

#include "passes/diff/hash.h"

namespace graph {

/// Positions in an old and a new sequence.
using Positions = std::vector<std::pair<std::size_t, std::size_t>>;

/// The two positions of each key that occurs exactly once in both sequences, in the order of the
/// old sequence.
[[nodiscard]] Positions unique_in_both(std::span<const Hash> old_keys,
                                       std::span<const Hash> new_keys);

/// Pairs the first occurrence of each key in one sequence with its first in the other, the second
/// with the second, and so on. The pairs are in the order of the old sequence.
[[nodiscard]] Positions equal_in_order(std::span<const Hash> old_keys,
                                       std::span<const Hash> new_keys);

/// Finds a common subsequence. It is the longest one, unless the part that differs is over a
/// thousand keys long.
[[nodiscard]] Positions align(std::span<const Hash> old_keys, std::span<const Hash> new_keys);

}  // namespace graph
