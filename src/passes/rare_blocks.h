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

/// The blocks from which every path comes to a dead end, unless an exception is thrown.
[[nodiscard]] IdVector<BlockId, bool> find_doomed_blocks(const Function&, const Targets&);

/// Whether each loop has an exit, other than by an exception, to a block that is not doomed.
[[nodiscard]] IdVector<LoopId, bool> find_loops_that_go_on(
    const Function&, const Targets&, const LoopForest&, const IdVector<BlockId, bool>& is_doomed);

}  // namespace graph
