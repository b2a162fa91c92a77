#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace graph {

/// The number of cores that this process may run on.
[[nodiscard]] unsigned available_cores();

/// Calls `work` for each index below `count`. After an exception no new call starts, and the one
/// from the lowest index is rethrown, as it would be with one thread.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& work);

/// Has `produce` fill an empty string for each index, and hands the strings to `consume` one at a
/// time, in order. Each thread holds one string at most.
void parallel_in_order(std::size_t count, unsigned threads,
                       const std::function<void(std::size_t, std::string&)>& produce,
                       const std::function<void(std::string_view)>& consume);

}  // namespace graph
