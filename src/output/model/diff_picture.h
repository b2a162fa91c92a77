#pragma once

#include <span>

#include "output/model/picture.h"
#include "passes/diff/compare.h"

namespace graph {

/// Draws the new function's graph and marks what was added. What was removed is put back and marked
/// too. The new function's blocks are the first nodes, in order, and `faults` are its faults.
[[nodiscard]] Picture draw_difference(const Difference&, std::span<const Diagnostic> faults,
                                      const RenderOptions&);

}  // namespace graph
