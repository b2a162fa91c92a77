#pragma once

#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "passes/diff/pairing.h"
#include "passes/diff/version.h"

namespace graph {

/// A hash for each block of a version.
using BlockHashes = std::vector<Hash>;

/// A hash that no other block has, for a block that must match nothing.
[[nodiscard]] Hash unique_hash(const Block&);

/// Mixes the hashes of each block's lines. A block with fewer than `least_size` matches nothing.
[[nodiscard]] BlockHashes hash_blocks(const Version&, const std::vector<Hash>& lines,
                                      std::size_t least_size);

/// Only names count, since a block's number shifts with any change before it.
[[nodiscard]] BlockHashes hash_names(const Version&);

/// The steps that `match_blocks` and `track_blocks` are made of. Both pair blocks by the strongest
/// evidence first, and then by weaker evidence. After each round, the new pairs propagate along the
/// edges to their neighbours.
class BlockMatcher {
 public:
  using PairTest = std::function<bool(BlockId old_id, BlockId new_id)>;
  using LineTest = bool (Version::*)(InstructionId) const;

  BlockMatcher(const Version& before, const Version& after)
      : before_(before), after_(after), pairs_(before.cfg.size(), after.cfg.size()) {}

  /// From now on, only the pairs that pass the test are made.
  void restrict(PairTest may_join) { may_join_ = std::move(may_join); }

  /// Does nothing if either block has a partner.
  void join(BlockId old_id, BlockId new_id);
  void join_entries();
  /// Pairs the blocks whose hash occurs once on each side.
  void join_unique(const BlockHashes& olds, const BlockHashes& news);
  /// Pairs blocks by the instructions that they share, other than the common ones.
  void join_by_shared_code(LineTest is_common);

  /// Pairs the neighbours of all pairs if they have equal shapes.
  void propagate_by(BlockHashes old_shapes, BlockHashes new_shapes);
  /// The same for the pairs that were made since the last call, by the same shapes.
  void propagate();

  /// Pairs the neighbours that `propagate` found in the same position, whatever their shapes.
  void join_fallbacks(const PairTest& is_excluded = {});

  [[nodiscard]] const Pairing<BlockId>& pairs() const { return pairs_; }
  /// The old blocks, in the order in which they were paired.
  [[nodiscard]] const std::vector<BlockId>& paired() const { return worklist_; }
  [[nodiscard]] Pairing<BlockId> take_pairs() { return std::move(pairs_); }

 private:
  void match_neighbours(std::span<const BlockId> olds, std::span<const BlockId> news);

  const Version& before_;
  const Version& after_;
  PairTest may_join_;
  BlockHashes old_shapes_;
  BlockHashes new_shapes_;
  Pairing<BlockId> pairs_;
  std::vector<BlockId> worklist_;
  std::size_t next_down_ = 0;
  std::size_t next_up_ = 0;
  std::deque<std::pair<BlockId, BlockId>> fallbacks_;
};

}  // namespace graph
