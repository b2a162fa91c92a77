#pragma once

#include "passes/diff/listing.h"
#include "passes/diff/pairing.h"

namespace graph {

/// What is known in advance of two listings, when passes have made the new one from the old one.
struct Lineage {
  bool is_part;  // Both listings hold only a part of the function, such as one loop.
  Pairing<BlockId> known;

  // Two blocks are paired only if they are in the same group, unless they share a name.
  IdVector<BlockId, Hash> old_groups;
  IdVector<BlockId, Hash> new_groups;

  // These are paired if nothing else is, such as the headers of a loop whose code is all new.
  BlockId old_start = no_id<BlockId>;
  BlockId new_start = no_id<BlockId>;

  bool keeps_ends = false;  // The pass merges a block into its successor, not its predecessor.
};

}  // namespace graph
