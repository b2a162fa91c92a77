#pragma once

#include <algorithm>
#include <span>
#include <utility>

namespace graph {

/// Cuts the leading items that pass the test off `rest`, and returns them.
template <class T, class Test>
std::span<T> take_while(std::span<T>& rest, Test test) {
  const auto count =
      static_cast<std::size_t>(std::find_if_not(rest.begin(), rest.end(), test) - rest.begin());
  return std::exchange(rest, rest.subspan(count)).first(count);
}

}  // namespace graph
