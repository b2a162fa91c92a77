// The sets and arrays that share their storage, beside the standard library's.
#include "passes/dataflow/tries.h"

#include <algorithm>
#include <boost/test/data/test_case.hpp>
#include <map>
#include <random>
#include <set>

#include "helpers.h"
#include "passes/dataflow/bit_sets.h"

namespace graph::dataflow {
namespace {

struct TwinSets {
  BitSet ours = empty_set;
  std::set<BlockId> plain = {};
};

TwinSets changed(BitSets<BlockId>& sets, TwinSets a, const TwinSets& b, BlockId id, unsigned how) {
  if (how < 3) {
    a.ours = sets.with(a.ours, id);
    a.plain.insert(id);
  } else if (how == 3) {
    a.ours = sets.without(a.ours, id);
    a.plain.erase(id);
  } else if (how < 6) {
    a.ours = sets.unite(a.ours, b.ours);
    a.plain.insert(b.plain.begin(), b.plain.end());
  } else {
    a.ours = how == 6 ? sets.intersect(a.ours, b.ours) : sets.subtract(a.ours, b.ours);
    std::erase_if(a.plain, [&](BlockId each) { return b.plain.contains(each) == (how == 7); });
  }
  return a;
}

bool are_alike(BitSets<BlockId>& sets, const TwinSets& twins, BlockId probe) {
  std::vector<BlockId> members(twins.plain.begin(), twins.plain.end());
  const bool is_same = sets.members(twins.ours) == members && sets.of(members) == twins.ours &&
                       sets.of(std::vector(members.rbegin(), members.rend())) == twins.ours &&
                       sets.size(twins.ours) == members.size() &&
                       sets.contains(twins.ours, probe) == twins.plain.contains(probe);
  members.resize(std::min<std::size_t>(members.size(), 3));
  return is_same && sets.members(twins.ours, 3) == members;
}

using SparseWords = std::map<std::uint32_t, std::uint64_t>;

SparseWords words_in(const Tries& tries, TrieId id) {
  SparseWords words;
  tries.for_each(id, [&](std::uint32_t index, std::uint64_t word) {
    words[index] = word;
    return true;
  });
  return words;
}

void apply_changes(const Tries& tries, TrieId before, TrieId after, SparseWords& words) {
  tries.for_each_change(before, after, [&](std::uint32_t index, std::uint64_t word) {
    BOOST_REQUIRE(std::exchange(words[index], word) != word);
    if (word == 0) words.erase(index);
  });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tries)

BOOST_DATA_TEST_CASE(bit_sets_are_sets,
                     (std::vector<std::size_t>{1, 64, 65, 129, 4096, 4097, 1'000'000}), limit) {
  BitSets<BlockId> sets(limit);
  std::mt19937 random(1);
  std::vector<BlockId> ids = {id_at<BlockId>(0), id_at<BlockId>(limit - 1)};
  while (ids.size() < 100) ids.push_back(id_at<BlockId>(random() % limit));
  std::vector<TwinSets> all(8);
  for (int round = 0; round < 2000; ++round) {
    const TwinSets& a = all[random() % all.size()];
    const TwinSets& b = all[random() % all.size()];
    const BlockId id = ids[random() % ids.size()];
    const TwinSets result = changed(sets, a, b, id, static_cast<unsigned>(random() % 8));
    BOOST_REQUIRE(are_alike(sets, result, id) && are_alike(sets, a, id));
    BOOST_REQUIRE((result.ours == b.ours) == (result.plain == b.plain));
    all[random() % all.size()] = result;
  }
}

// Small words, and those with a small upper half, have the bits of some inner node.
BOOST_DATA_TEST_CASE(a_merge_keeps_the_equal_words, (std::vector<std::uint32_t>{1, 2, 5, 64, 5000}),
                     length) {
  Tries tries(length);
  std::mt19937 random(1);
  std::vector<std::pair<TrieId, SparseWords>> all(4, {empty_trie, {}});
  for (int round = 0; round < 2000; ++round) {
    auto [id, words] = all[random() % all.size()];
    if (random() % 8 == 0) {
      SparseWords other;
      TrieId other_id = empty_trie;
      std::tie(other_id, other) = all[random() % all.size()];
      id = tries.merge(Tries::Merge::keep_equal, id, other_id);
      for (auto& [index, word] : words) word = other[index] == word ? word : 0;
    } else {
      const auto index = static_cast<std::uint32_t>(random() % length);
      const std::uint64_t high = random() % 3;
      words[index] = high << 32U | random() % 3;
      id = tries.set(id, index, words[index]);
      BOOST_REQUIRE(tries.get(id, index) == words[index]);
    }
    std::erase_if(words, [](const auto& each) { return each.second == 0; });
    BOOST_REQUIRE(words_in(tries, id) == words);
    auto& [old_id, old_words] = all[random() % all.size()];
    apply_changes(tries, std::exchange(old_id, id), id, old_words);
    BOOST_REQUIRE(old_words == words);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::dataflow
