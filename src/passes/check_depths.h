#pragma once

#include <cstdint>

#include "passes/flow.h"

namespace graph {

struct CheckDepth {
  std::uint32_t depth = 0;

  /// The loop has only dead ends for exits. Then a failed check in it, such as a panic, cannot be
  /// told from the code after it, such as a call of `exit`.
  bool is_doubtful = false;
};

/// The loop depth of each block, as a reader of the source would count it. A block that panics has
/// left its loop, but the check that leads to it has not, so it gets the depth of that check.
[[nodiscard]] IdVector<BlockId, CheckDepth> find_check_depths(const Function&, const Flow&);

}  // namespace graph
