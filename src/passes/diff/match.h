#pragma once

#include "passes/diff/pairing.h"
#include "passes/diff/version.h"

// Guesses which blocks and values correspond. A bad guess makes a difference longer, but cannot
// hide one, since what is reported is checked against the pairs.
namespace graph {

/// Pairs the blocks of two versions that may have been compiled apart.
[[nodiscard]] Pairing<BlockId> match_blocks(const Version& before, const Version& after);

/// What is known in advance when passes have made the new function from the old one.
struct Lineage {
  bool is_part;  // Both listings hold only a part of the function, such as one loop.
  Pairing<BlockId> known;

  // Two blocks are paired only if they are in the same group, unless they share a name.
  IdVector<BlockId, Hash> old_groups;
  IdVector<BlockId, Hash> new_groups;
};

/// Finds which blocks of a function have lived through some passes. It relies on what passes
/// preserve: the name of a block, its place among the others, and the code at its start.
[[nodiscard]] Pairing<BlockId> track_blocks(const Listing& before, const Listing& after,
                                            const Lineage&);

[[nodiscard]] Pairing<ValueId> match_values(const Version& before, const Version& after,
                                            const Pairing<BlockId>&);

}  // namespace graph
