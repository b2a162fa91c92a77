#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "support/interner.h"

namespace graph::dataflow {

enum class TrieId : std::uint32_t {};

/// The array whose words are all zero.
inline constexpr TrieId empty_trie{0};

/// Immutable arrays of 64-bit words, all of one length, which share their equal parts.
///
/// The facts of neighbouring blocks differ in few places, so a full array for each of 100,000
/// blocks would waste gigabytes. Here an array is a binary tree, and each distinct subtree is
/// stored once (hash consing). A change makes only the nodes on one path, and equal arrays have
/// equal ids.
class Tries {
 public:
  /// How two arrays are merged, word by word.
  enum class Merge : std::uint8_t { unite, intersect, subtract, keep_equal };

  /// The part of an array that has 2^height words, from the one at `first` on.
  struct Subtree {
    TrieId id;
    std::uint32_t height;
    std::uint32_t first;

    [[nodiscard]] std::uint64_t hash() const { return mix(pack(index_of(id), first)) + height; }
    friend bool operator==(const Subtree&, const Subtree&) = default;
  };

  explicit Tries(std::size_t length);

  [[nodiscard]] std::uint64_t get(TrieId, std::uint32_t index) const;

  // These two throw TooComplex if the arrays outgrow their limit.
  [[nodiscard]] TrieId set(TrieId, std::uint32_t index, std::uint64_t word);
  [[nodiscard]] TrieId merge(Merge, TrieId, TrieId);

  [[nodiscard]] Subtree whole(TrieId id) const { return {id, height_, 0}; }

  /// Needs a height above 0.
  [[nodiscard]] std::array<Subtree, 2> halves(Subtree tree) const {
    const std::uint32_t height = tree.height - 1;
    return {{{child(tree.id, 0), height, tree.first},
             {child(tree.id, 1), height, tree.first + (1U << height)}}};
  }

  /// Needs a height of 0.
  [[nodiscard]] std::uint64_t word_of(Subtree leaf) const { return nodes_[leaf.id]; }

  /// Calls `visit(index, word)` for each word that is not zero, in order, while it returns true.
  void for_each(TrieId id, auto visit) const {
    std::array<Subtree, most_height + 1> pending;  // NOLINT(*-member-init)
    pending[0] = whole(id);
    for (std::size_t count = 1; count > 0;) {
      const Subtree tree = pending[--count];
      if (tree.id == empty_trie) continue;
      if (tree.height == 0) {
        if (!visit(tree.first, word_of(tree))) return;
        continue;
      }
      const auto [low, high] = halves(tree);
      pending[count++] = high;
      pending[count++] = low;
    }
  }

  /// Calls `visit(index, word)` for each word of `after` that is another in `before`.
  void for_each_change(TrieId before, TrieId after, auto visit) const {
    for (std::vector pending{std::pair(whole(before), whole(after))}; !pending.empty();) {
      const auto [old_tree, tree] = pending.back();
      pending.pop_back();
      if (tree.id == old_tree.id) continue;
      if (tree.height == 0) {
        visit(tree.first, word_of(tree));
        continue;
      }
      for (const std::size_t side : {0U, 1U})
        pending.emplace_back(halves(old_tree)[side], halves(tree)[side]);
    }
  }

 private:
  static constexpr std::size_t most_height = 32;

  struct Merged {
    std::uint64_t operands = 0;
    std::uint32_t how_and_height = 0;
    TrieId result = empty_trie;
  };

  [[nodiscard]] TrieId child(TrieId id, std::uint32_t side) const {
    return id_at<TrieId>(static_cast<std::uint32_t>(nodes_[id] >> (32 * side)));
  }

  TrieId intern(std::uint64_t node);
  TrieId join(TrieId low, TrieId high) { return intern(pack(index_of(high), index_of(low))); }
  std::optional<TrieId> merge_at_once(Merge, TrieId, TrieId, std::uint32_t height);
  Merged& recall(const Merged& question);

  std::uint32_t height_;

  /// A leaf is its word, and an inner node is the ids of its two halves.
  Interner<TrieId, std::uint64_t> nodes_;

  /// Recent merges of subtrees, which the next block is likely to need again.
  std::vector<Merged> recent_;
  std::uint64_t steps_ = 0;
};

}  // namespace graph::dataflow
