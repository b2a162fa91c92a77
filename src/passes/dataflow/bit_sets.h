#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "passes/dataflow/tries.h"

namespace graph::dataflow {

/// A set is a value: to change it is to make another, and equal sets have equal ids.
using BitSet = TrieId;
inline constexpr BitSet empty_set = empty_trie;

/// Holds any number of sets of the ids below a limit.
template <class Id>
class BitSets {
 public:
  static constexpr std::uint32_t word_size = 64;

  explicit BitSets(std::size_t limit) : tries_((limit + word_size - 1) / word_size) {}

  [[nodiscard]] bool contains(BitSet set, Id id) const {
    return (tries_.get(set, word_of(id)) & bit_of(id)) != 0;
  }
  [[nodiscard]] BitSet with(BitSet set, Id id) {
    return tries_.set(set, word_of(id), tries_.get(set, word_of(id)) | bit_of(id));
  }
  [[nodiscard]] BitSet without(BitSet set, Id id) {
    return tries_.set(set, word_of(id), tries_.get(set, word_of(id)) & ~bit_of(id));
  }

  [[nodiscard]] BitSet unite(BitSet a, BitSet b) { return tries_.merge(Merge::unite, a, b); }
  [[nodiscard]] BitSet subtract(BitSet a, BitSet b) { return tries_.merge(Merge::subtract, a, b); }
  [[nodiscard]] BitSet intersect(BitSet a, BitSet b) {
    return tries_.merge(Merge::intersect, a, b);
  }

  /// The set of the given ids. It is made fastest if they are in order.
  [[nodiscard]] BitSet of(const auto& ids) {
    BitSet set = empty_set;
    std::uint32_t index = 0;
    std::uint64_t word = 0;
    for (const Id id : ids) {
      if (word_of(id) != index) {
        set = tries_.set(set, index, word);
        index = word_of(id);
        word = tries_.get(set, index);
      }
      word |= bit_of(id);
    }
    return tries_.set(set, index, word);
  }

  [[nodiscard]] std::size_t size(BitSet set) const {
    std::size_t count = 0;
    tries_.for_each(set, [&](std::uint32_t, std::uint64_t word) {
      count += static_cast<std::size_t>(std::popcount(word));
      return true;
    });
    return count;
  }

  /// The least members, in order.
  [[nodiscard]] std::vector<Id> members(BitSet set, std::size_t most = SIZE_MAX) const {
    std::vector<Id> ids;
    tries_.for_each(set, [&](std::uint32_t index, std::uint64_t word) {
      for (; word != 0 && ids.size() < most; word &= word - 1) ids.push_back(least_in(index, word));
      return ids.size() < most;
    });
    return ids;
  }

  [[nodiscard]] static Id least_in(std::uint32_t index, std::uint64_t word) {
    return id_at<Id>(word_size * index + static_cast<std::uint32_t>(std::countr_zero(word)));
  }

  [[nodiscard]] const Tries& tries() const { return tries_; }

 private:
  using Merge = Tries::Merge;

  static std::uint32_t word_of(Id id) { return index_of(id) / word_size; }
  static std::uint64_t bit_of(Id id) { return std::uint64_t{1} << index_of(id) % word_size; }

  Tries tries_;
};

}  // namespace graph::dataflow
