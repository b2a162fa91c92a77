#pragma once

#include <algorithm>
#include <iterator>
#include <limits>
#include <map>

#include "output/layout/layout.h"

namespace graph::layout {

/// The outline of things that are stacked from one side. A range that is asked about and then
/// covered costs logarithmic time on average, however long it is.
class Skyline {
 public:
  explicit Skyline(Length ground) { steps_[std::numeric_limits<Length>::min()] = ground; }

  /// Both ends are included.
  [[nodiscard]] Length highest(Length first, Length last) const {
    auto step = std::prev(steps_.upper_bound(first));
    Length height = step->second;
    for (; step != steps_.end() && step->first <= last; ++step)
      height = std::max(height, step->second);
    return height;
  }

  void cover(Length first, Length last, Length height) {
    auto after = steps_.upper_bound(last + 1);
    after = steps_.try_emplace(after, last + 1, std::prev(after)->second);
    while (std::prev(after)->first >= first) steps_.erase(std::prev(after));
    steps_.emplace_hint(after, first, height);
  }

 private:
  std::map<Length, Length> steps_;  // where each begins, and its height
};

}  // namespace graph::layout
