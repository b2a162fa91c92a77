#pragma once

#include <span>
#include <utility>
#include <vector>

#include "passes/diff/listing.h"

namespace graph {

/// Positions in an old and a new sequence.
using Positions = std::vector<std::pair<std::size_t, std::size_t>>;

/// The two positions of each key that occurs exactly once in both sequences, in the order of the
/// old sequence.
[[nodiscard]] Positions unique_in_both(std::span<const Hash> old_keys,
                                       std::span<const Hash> new_keys);

/// Finds a common subsequence. It is the longest one, unless the part that differs is over a
/// thousand keys long.
[[nodiscard]] Positions align(std::span<const Hash> old_keys, std::span<const Hash> new_keys);

}  // namespace graph
