#include "passes/dataflow/tries.h"

#include <algorithm>
#include <bit>

#include "passes/dataflow/too_complex.h"

namespace graph::dataflow {
namespace {

std::uint64_t merge_words(Tries::Merge how, std::uint64_t a, std::uint64_t b) {
  if (how == Tries::Merge::unite) return a | b;
  if (how == Tries::Merge::intersect) return a & b;
  if (how == Tries::Merge::subtract) return a & ~b;
  return a == b ? a : 0;
}

}  // namespace

Tries::Tries(std::size_t length)
    : height_(static_cast<std::uint32_t>(std::bit_width(std::max<std::size_t>(length, 1) - 1))),
      recent_(height_ == 0 ? 0 : std::size_t{1} << std::min(height_ + 4, 18U)) {
  intern(0);
}

TrieId Tries::intern(std::uint64_t node) {
  constexpr std::size_t most_nodes = 1U << 25U;
  constexpr std::uint64_t most_steps = 300'000'000;
  if (nodes_.size() == most_nodes || ++steps_ == most_steps) throw TooComplex();
  return nodes_.add(node).first;
}

std::uint64_t Tries::get(TrieId id, std::uint32_t index) const {
  for (std::uint32_t level = height_; level-- > 0;) id = child(id, index >> level & 1U);
  return nodes_[id];
}

TrieId Tries::set(TrieId id, std::uint32_t index, std::uint64_t word) {
  std::array<TrieId, most_height> siblings;  // NOLINT(*-member-init)
  TrieId node = id;
  for (std::uint32_t level = height_; level-- > 0;) {
    siblings[level] = child(node, ~index >> level & 1U);
    node = child(node, index >> level & 1U);
  }
  if (nodes_[node] == word) return id;
  node = intern(word);
  for (std::uint32_t level = 0; level < height_; ++level)
    node = (index >> level & 1U) == 0 ? join(node, siblings[level]) : join(siblings[level], node);
  return node;
}

Tries::Merged& Tries::recall(const Merged& question) {
  const auto hash = static_cast<std::size_t>(mix(mix(question.operands) + question.how_and_height));
  return recent_[hash & (recent_.size() - 1)];
}

/// Empty if the halves have to be merged first.
std::optional<TrieId> Tries::merge_at_once(Merge how, TrieId a, TrieId b, std::uint32_t height) {
  if (a == b) return how == Merge::subtract ? empty_trie : a;
  if (a == empty_trie) return how == Merge::unite ? b : empty_trie;
  if (b == empty_trie) return how == Merge::unite || how == Merge::subtract ? a : empty_trie;
  if (height == 0) return intern(merge_words(how, nodes_[a], nodes_[b]));
  const Merged question{pack(index_of(a), index_of(b)), 4 * height + index_of(how)};
  const Merged& known = recall(question);
  if (known.operands != question.operands || known.how_and_height != question.how_and_height)
    return std::nullopt;
  return known.result;
}

TrieId Tries::merge(Merge how, TrieId a, TrieId b) {
  struct Pending {
    TrieId a;
    TrieId b;
    TrieId low;  // `no_id` until the low halves are merged
  };
  std::array<Pending, most_height + 1> path;  // NOLINT(*-member-init)
  for (std::uint32_t height = height_;;) {
    std::optional<TrieId> result = merge_at_once(how, a, b, height);
    if (!result) {
      path[height--] = {a, b, no_id<TrieId>};
      a = child(a, 0);
      b = child(b, 0);
      continue;
    }
    for (; height < height_ && path[height + 1].low != no_id<TrieId>; ++height) {
      const Pending& done = path[height + 1];
      result = join(done.low, *result);
      const Merged answer{pack(index_of(done.a), index_of(done.b)),
                          4 * (height + 1) + index_of(how), *result};
      recall(answer) = answer;
    }
    if (height == height_) return *result;
    Pending& parent = path[height + 1];
    parent.low = *result;
    a = child(parent.a, 1);
    b = child(parent.b, 1);
  }
}

}  // namespace graph::dataflow
