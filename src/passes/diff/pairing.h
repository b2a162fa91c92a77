#pragma once

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "support/ids.h"

namespace graph {

/// A one-to-one map between old and new ids. An id that has no partner maps to `no_id`.
template <class Id>
struct Pairing {
  Pairing(std::size_t old_count, std::size_t new_count)
      : new_of(old_count, no_id<Id>), old_of(new_count, no_id<Id>) {}

  [[nodiscard]] bool are_free(Id old_id, Id new_id) const {
    return old_id != no_id<Id> && new_id != no_id<Id> && new_of[old_id] == no_id<Id> &&
           old_of[new_id] == no_id<Id>;
  }

  /// Returns false and changes nothing if either id already has a partner.
  bool join(Id old_id, Id new_id) {
    if (!are_free(old_id, new_id)) return false;
    new_of[old_id] = new_id;
    old_of[new_id] = old_id;
    return true;
  }

  /// Takes each of the two away from its partner, if it has one.
  void part(Id old_id, Id new_id) {
    if (const Id partner = std::exchange(new_of[old_id], no_id<Id>); partner != no_id<Id>)
      old_of[partner] = no_id<Id>;
    if (const Id partner = std::exchange(old_of[new_id], no_id<Id>); partner != no_id<Id>)
      new_of[partner] = no_id<Id>;
  }

  IdVector<Id, Id> new_of;
  IdVector<Id, Id> old_of;
};

/// Gathers the evidence for pairs.
template <class Id>
class Votes {
 public:
  void add(Id old_id, Id new_id, std::size_t weight) { weights_[{old_id, new_id}] += weight; }

  /// The pairs whose votes weigh at least `least`, with the heaviest first.
  [[nodiscard]] std::vector<std::pair<Id, Id>> ranking(std::size_t least = 0) const {
    std::vector<std::pair<std::pair<Id, Id>, std::size_t>> all(weights_.begin(), weights_.end());
    std::stable_sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.second > b.second; });
    std::vector<std::pair<Id, Id>> pairs;
    pairs.reserve(all.size());
    for (const auto& each : all)
      if (each.second >= least) pairs.push_back(each.first);
    return pairs;
  }

 private:
  std::map<std::pair<Id, Id>, std::size_t> weights_;
};

}  // namespace graph
