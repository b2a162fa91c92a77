#include "passes/diff/align.h"

#include <algorithm>

namespace graph {
namespace {

using Keys = std::span<const Hash>;

/// The longest subsequence of `pairs` whose second positions increase too. This is patience
/// sorting.
Positions longest_increasing(const Positions& pairs) {
  std::vector<std::size_t> tops;
  std::vector<std::size_t> before(pairs.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const auto pile = std::partition_point(tops.begin(), tops.end(), [&](std::size_t top) {
      return pairs[top].second < pairs[i].second;
    });
    if (pile != tops.begin()) before[i] = *(pile - 1);
    if (pile == tops.end())
      tops.push_back(i);
    else
      *pile = i;
  }
  Positions increasing(tops.size());
  for (std::size_t n = increasing.size(), i = tops.empty() ? 0 : tops.back(); n-- > 0;
       i = before[i])
    increasing[n] = pairs[i];
  return increasing;
}

class Aligner {
 public:
  Aligner(Keys old_keys, Keys new_keys) : old_start_(old_keys.data()), new_start_(new_keys.data()) {
    if (!align_if_short(old_keys, new_keys)) split(old_keys, new_keys);
    std::sort(found_.begin(), found_.end());
  }

  Positions take() { return std::move(found_); }

 private:
  void add(const Hash& old_key, const Hash& new_key) {
    found_.emplace_back(&old_key - old_start_, &new_key - new_start_);
  }

  /// Matches the common prefix and suffix and takes them off, and then aligns the rest by dynamic
  /// programming. Returns false if the rest is too long for that.
  bool align_if_short(Keys& a, Keys& b) {
    constexpr std::size_t largest_table = 1'000'000;
    for (; !a.empty() && !b.empty() && a[0] == b[0]; a = a.subspan(1), b = b.subspan(1))
      add(a[0], b[0]);
    for (; !a.empty() && !b.empty() && a.back() == b.back();
         a = a.first(a.size() - 1), b = b.first(b.size() - 1))
      add(a.back(), b.back());
    if (std::uint64_t{a.size()} * b.size() > largest_table) return false;
    if (!a.empty() && !b.empty()) align_by_table(a, b);
    return true;
  }

  void align_by_table(Keys a, Keys b) {
    std::vector<std::uint16_t> table((a.size() + 1) * (b.size() + 1));
    const auto common = [&](std::size_t i, std::size_t j) -> std::uint16_t& {
      return table[i * (b.size() + 1) + j];
    };
    for (std::size_t i = a.size(); i-- > 0;)
      for (std::size_t j = b.size(); j-- > 0;)
        common(i, j) = a[i] == b[j] ? static_cast<std::uint16_t>(common(i + 1, j + 1) + 1)
                                    : std::max(common(i + 1, j), common(i, j + 1));
    for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
      if (a[i] == b[j])
        add(a[i++], b[j++]);
      else
        ++(common(i + 1, j) >= common(i, j + 1) ? i : j);
    }
  }

  /// Splits the sequences at the keys that occur once in each, as patience diff does.
  void split(Keys a, Keys b) {
    std::size_t i = 0;
    std::size_t j = 0;
    for (const auto& [next_i, next_j] : longest_increasing(unique_in_both(a, b))) {
      align_in_windows(a.subspan(i, next_i - i), b.subspan(j, next_j - j));
      add(a[next_i], b[next_j]);
      i = next_i + 1;
      j = next_j + 1;
    }
    align_in_windows(a.subspan(i), b.subspan(j));
  }

  /// Aligns sequences that have no unique key to split at. It aligns a window, keeps the first half
  /// of the matches, and goes on from there.
  void align_in_windows(Keys a, Keys b) {
    constexpr std::size_t window = 256;
    while (!align_if_short(a, b)) {
      const std::size_t earlier = found_.size();
      align_by_table(a.first(std::min(window, a.size())), b.first(std::min(window, b.size())));
      found_.resize(earlier + (found_.size() - earlier + 1) / 2);
      const bool matched = found_.size() > earlier;
      a = matched ? Keys(old_start_ + found_.back().first + 1, a.data() + a.size())
                  : a.subspan(std::min(window, a.size()));
      b = matched ? Keys(new_start_ + found_.back().second + 1, b.data() + b.size())
                  : b.subspan(std::min(window, b.size()));
    }
  }

  const Hash* old_start_;
  const Hash* new_start_;
  Positions found_;
};

using PlacedKeys = std::vector<std::pair<Hash, std::size_t>>;

/// Each key with its position. A hash table would miss the cache for each key of a long function.
PlacedKeys sorted(Keys keys) {
  PlacedKeys all(keys.size());
  for (std::size_t i = 0; i < keys.size(); ++i) all[i] = {keys[i], i};
  std::sort(all.begin(), all.end());
  return all;
}

PlacedKeys only_unique(const PlacedKeys& all) {
  PlacedKeys unique;
  for (std::size_t i = 0; i < all.size(); ++i)
    if ((i == 0 || all[i - 1].first != all[i].first) &&
        (i + 1 == all.size() || all[i + 1].first != all[i].first))
      unique.push_back(all[i]);
  return unique;
}

Positions intersect(const PlacedKeys& olds, const PlacedKeys& news) {
  auto next = news.begin();
  Positions pairs;
  for (const auto& [key, position] : olds) {
    while (next != news.end() && next->first < key) ++next;
    if (next != news.end() && next->first == key) pairs.emplace_back(position, (next++)->second);
  }
  std::sort(pairs.begin(), pairs.end());
  return pairs;
}

}  // namespace

Positions unique_in_both(Keys old_keys, Keys new_keys) {
  return intersect(only_unique(sorted(old_keys)), only_unique(sorted(new_keys)));
}

Positions equal_in_order(Keys old_keys, Keys new_keys) {
  return intersect(sorted(old_keys), sorted(new_keys));
}

Positions align(Keys old_keys, Keys new_keys) { return Aligner(old_keys, new_keys).take(); }

}  // namespace graph
