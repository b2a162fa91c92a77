#pragma once

#include <cstdint>
#include <vector>

#include "passes/build_cfg.h"

namespace graph {

/// The dominator tree of the blocks that a root reaches. The others are not in it: they have no
/// parent, dominate nothing and are dominated by nothing.
class Dominators {
 public:
  explicit Dominators(const Cfg& cfg, BlockId root = entry_block);

  [[nodiscard]] bool reaches(BlockId block) const { return places_[block].size > 0; }

  /// The immediate dominator; `no_id` for the root and for blocks that it does not reach.
  [[nodiscard]] BlockId parent(BlockId block) const { return places_[block].parent; }

  /// A block in the tree dominates itself. This takes constant time.
  [[nodiscard]] bool dominates(BlockId a, BlockId b) const {
    return reaches(b) && places_[b].first - places_[a].first < places_[a].size;
  }

  /// The blocks in the tree, each after those that dominate it.
  [[nodiscard]] const std::vector<BlockId>& order() const { return order_; }

 private:
  /// In a preorder walk of the tree, a block and all that it dominates are consecutive.
  struct Place {
    BlockId parent = no_id<BlockId>;
    std::uint32_t first = 0;
    std::uint32_t size = 0;
  };

  void number_subtrees();

  IdVector<BlockId, Place> places_;
  std::vector<BlockId> order_;
};

}  // namespace graph
