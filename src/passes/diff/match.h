#pragma once

#include "passes/diff/pairing.h"
#include "passes/diff/version.h"

// Guesses which blocks and values correspond. A bad guess makes a difference longer, but cannot
// hide one, since what is reported is checked against the pairs.
namespace graph {

/// `is_part` says that the new version is a part of a function, such as one loop. The first blocks
/// then need not correspond.
[[nodiscard]] Pairing<BlockId> match_blocks(const Version& before, const Version& after,
                                            bool is_part);

[[nodiscard]] Pairing<ValueId> match_values(const Version& before, const Version& after,
                                            const Pairing<BlockId>&);

}  // namespace graph
