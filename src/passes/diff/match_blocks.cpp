#include "passes/diff/block_matcher.h"
#include "passes/diff/match.h"

namespace graph {

Pairing<BlockId> match_blocks(const Version& before, const Version& after) {
  BlockMatcher matcher(before, after);
  const auto join_equal_blocks = [&](std::size_t least_size) {
    BlockHashes old_shapes = hash_blocks(before, before.shapes, least_size);
    BlockHashes new_shapes = hash_blocks(after, after.shapes, least_size);
    matcher.join_unique(hash_blocks(before, before.deep_shapes, least_size),
                        hash_blocks(after, after.deep_shapes, least_size));
    matcher.join_unique(old_shapes, new_shapes);
    matcher.propagate_by(std::move(old_shapes), std::move(new_shapes));
  };
  matcher.join_entries();
  join_equal_blocks(2);  // A block that holds only a jump looks like many others.
  matcher.join_by_shared_code(&Version::is_jump);
  join_equal_blocks(0);
  matcher.join_fallbacks();
  Pairing<BlockId> pairs = matcher.take_pairs();
  uncross_blocks(before, after, pairs);
  return pairs;
}

}  // namespace graph
