#pragma once

#include <cstdint>

#include "passes/build_cfg.h"
#include "passes/loops.h"

namespace graph {

/// Why a block is seldom run, as far as the code alone shows it.
enum class Rarity : std::uint8_t {
  none,
  cold,    // every path from it comes to a dead end, as after a failed assertion
  unwind,  // only an exception leads to it
};

/// In a function that never returns, a dead end is the usual end, and so no block is cold.
[[nodiscard]] IdVector<BlockId, Rarity> find_rare_blocks(const Function&, const Targets&,
                                                         const Cfg&);

/// Where a function's dead ends lie, if no exception is thrown.
struct DeadEnds {
  IdVector<BlockId, bool> is_doomed;  // every path from the block comes to one
  IdVector<LoopId, bool> goes_on;     // the loop has an exit to a block that is not doomed
};

[[nodiscard]] DeadEnds find_dead_ends(const Function&, const Targets&, const LoopForest&);

}  // namespace graph
