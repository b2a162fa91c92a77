#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "support/ids.h"

namespace graph {

template <class Id>
struct Arc {
  Id from;
  Id to;
};

enum class Direction : std::uint8_t { forward, backward };

/// Each node's neighbours in one direction, in the order of the arcs and with their repeats.
template <class Id>
class Adjacency {
 public:
  /// `arcs` holds anything with a `from` and a `to`.
  template <class Arcs>
  Adjacency(std::size_t nodes, const Arcs& arcs, Direction direction = Direction::forward)
      : starts_(nodes + 2), neighbours_(arcs.size()) {
    const bool forward = direction == Direction::forward;
    for (const auto& arc : arcs) ++starts_[index_of(forward ? arc.from : arc.to) + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const auto& arc : arcs)
      neighbours_[starts_[index_of(forward ? arc.from : arc.to) + 1]++] =
          forward ? arc.to : arc.from;
  }

  [[nodiscard]] std::size_t size() const { return starts_.size() - 2; }
  [[nodiscard]] std::size_t arc_count() const { return neighbours_.size(); }
  [[nodiscard]] IdRange<Id> nodes() const { return {Id{}, id_at<Id>(size())}; }

  std::span<const Id> operator[](Id node) const {
    const std::uint32_t start = starts_[index_of(node)];
    return {neighbours_.data() + start, starts_[index_of(node) + 1] - start};
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<Id> neighbours_;
};

}  // namespace graph
