#pragma once

#include <algorithm>
#include <vector>

#include "passes/diff/change.h"
#include "passes/diff/lineage.h"
#include "passes/diff/listing.h"

namespace graph {

/// How one function became another. A part that was removed has its id in the old function, and
/// every other part has its id in the new function.
struct Difference {
  struct Line {
    /// What more is known of a line that was added or removed. The last two occur only in the
    /// history of one function.
    enum class Fate : std::uint8_t {
      plain,
      moved,    // The same instruction stands in another place on the other side.
      rewired,  // The other side has it too, with other operands.
      unknown,  // It may have moved, even to a part of the function that the new listing lacks.
    };

    Change change;
    InstructionId id;
    Fate fate = Fate::plain;
  };

  struct Edge {
    Change change;
    SuccessorId id;
  };

  /// An index is `none` on the side that lacks the declaration.
  struct Declaration {
    static constexpr std::size_t none = SIZE_MAX;
    std::size_t old_index;
    std::size_t new_index;
  };

  struct Block {
    /// Whether the new listing is a part of the function, and the old block may lie outside it.
    [[nodiscard]] bool is_out_of_sight() const {
      return change == Change::none && new_id == no_id<BlockId>;
    }

    Change change;
    BlockId old_id;  // `no_id` on the side that lacks it
    BlockId new_id;
    std::vector<Line> lines = {};
    std::vector<Edge> edges = {};  // the new block's, in order, and then those removed
  };

  [[nodiscard]] const Listing& side_of(Change part) const {
    return part == Change::removed ? before : after;
  }

  [[nodiscard]] bool is_empty() const {
    return !header_differs && declarations.empty() &&
           std::all_of(blocks.begin(), blocks.end(),
                       [](const Block& block) { return block.change == Change::none; });
  }

  /// How many lines were added, or were removed. A header or a declaration is a line too.
  [[nodiscard]] std::size_t count(Change) const;

  const Listing& before;
  const Listing& after;
  std::vector<Block> blocks = {};  // in the new order, with each removed one where it was
  IdVector<ValueId, ValueId> new_value_of = {};
  bool header_differs = false;
  std::vector<Declaration> declarations = {};  // only those that differ
};

/// Whether `compare` would find a difference between two whole functions. This is usually far
/// quicker than calling it.
[[nodiscard]] bool differ(const Listing& before, const Listing& after);

/// A quick test that holds for most pairs that do not differ, and for no others.
[[nodiscard]] bool are_identical(const Listing& before, const Listing& after);

/// The result is empty exactly when the two functions differ only in names, in the order of their
/// blocks, and in tokens of kind `aside`, such as the numbers of metadata.
[[nodiscard]] Difference compare(const Listing& before, const Listing& after);

/// Compares two states of one function. Blocks and values that have the same name are the same.
[[nodiscard]] Difference compare(const Listing& before, const Listing& after, const Lineage&);

}  // namespace graph
