#pragma once

#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "gimple/dump.h"
#include "passes/adjacency.h"

namespace graph::gimple {

/// A function's blocks, found by their place in the dump, their number or their label.
class BlockTable {
 public:
  explicit BlockTable(Body&);

  [[nodiscard]] Body& body() const { return body_; }
  [[nodiscard]] std::size_t size() const { return body_.blocks.size(); }
  [[nodiscard]] IdRange<BlockId> ids() const { return {{}, id_at<BlockId>(size())}; }
  BasicBlock& operator[](BlockId id) const { return body_.blocks[index_of(id)]; }

  /// The block that is printed next; `no_id` after the last.
  [[nodiscard]] BlockId after(BlockId) const;

  /// `no_id` if the dump lacks that block.
  [[nodiscard]] BlockId find(BlockNumber) const;

  [[nodiscard]] BlockId entry() const;

  /// Inlining can give a function several labels of one name.
  [[nodiscard]] std::span<const BlockNumber> labelled(std::string_view label) const;

  /// A landing pad keeps a label of GCC's own, which no switch names. So do some other blocks.
  [[nodiscard]] bool may_be_landing_pad(BlockId id) const { return may_be_landing_pad_[id]; }

  /// Whether control may run on from the block's last statement to the block printed next.
  [[nodiscard]] bool may_fall_through(BlockId) const;

  /// The kind that GCC's flags would give an edge which is known to exist. It is `doubtful` where
  /// the two blocks do not tell.
  [[nodiscard]] EdgeKind infer_kind(BlockId from, BlockId to) const;

 private:
  Body& body_;
  std::unordered_map<BlockNumber, BlockId> ids_;
  std::unordered_map<std::string_view, std::vector<BlockNumber>> labels_;
  IdVector<BlockId, bool> may_be_landing_pad_;
};

/// What the edges that are certain so far show about exceptions. Normal edges never lead from
/// ordinary code into handler code, and handler code leaves only by a call that ends the catch.
class HandlerFacts {
 public:
  explicit HandlerFacts(const BlockTable&);

  [[nodiscard]] bool can_be_landing_pad(BlockId id) const {
    return blocks_.may_be_landing_pad(id) && !returns_unhandled_[id];
  }

  /// The kind of an edge that is known to lead from a call to the block that is printed next.
  [[nodiscard]] EdgeKind kind_of_edge_to_next(BlockId from) const;

 private:
  const BlockTable& blocks_;
  IdVector<BlockId, bool> runs_normally_;
  IdVector<BlockId, bool> leads_to_handler_;
  IdVector<BlockId, bool> returns_unhandled_;
};

/// GCC leads all abnormal edges, as those of `setjmp`, through one block of this kind.
[[nodiscard]] bool is_dispatcher(const BasicBlock&);

/// Whether the block ends in a statement whose edges graph cannot work out, as one of OpenMP.
[[nodiscard]] bool ends_in_directive(const BasicBlock&);

/// Whether the block ends in a call that, for all the dump shows, may never return.
[[nodiscard]] bool may_stop_at_call(const BasicBlock&);

}  // namespace graph::gimple
