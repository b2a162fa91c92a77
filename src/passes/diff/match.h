#pragma once

#include "passes/diff/lineage.h"
#include "passes/diff/version.h"

// Guesses which blocks and values correspond. A bad guess makes a difference longer, but cannot
// hide one, since what is reported is checked against the pairs.
namespace graph {

/// Pairs the blocks of two versions that may have been compiled apart.
[[nodiscard]] Pairing<BlockId> match_blocks(const Version& before, const Version& after);

/// Two copies of an inlined function look alike, so their blocks may have been paired crosswise.
/// This follows the edges from the entry, and pairs what they lead to wherever that saves lines.
void uncross_blocks(const Version& before, const Version& after, Pairing<BlockId>&);

/// Finds which blocks of a function have lived through some passes. It relies on what passes
/// preserve: the name of a block, its place among the others, and the code at its start.
[[nodiscard]] Pairing<BlockId> track_blocks(const Version& before, const Version& after,
                                            const Lineage&);

[[nodiscard]] Pairing<ValueId> match_values(const Version& before, const Version& after,
                                            const Pairing<BlockId>&);

}  // namespace graph
