#pragma once

#include <span>
#include <utility>
#include <vector>

#include "passes/diff/listing.h"

namespace graph {

/// Positions in an old and a new sequence.
using Positions = std::vector<std::pair<std::size_t, std::size_t>>;

/// Where each key stands that occurs once in both, in the old one's order.
[[nodiscard]] Positions unique_in_both(std::span<const Hash> old_keys,
                                       std::span<const Hash> new_keys);

/// A common subsequence: the longest, unless what differs is over a thousand keys long.
[[nodiscard]] Positions align(std::span<const Hash> old_keys, std::span<const Hash> new_keys);

}  // namespace graph
