#pragma once

#include <span>

#include "output/model/picture.h"
#include "passes/diff/compare.h"

namespace graph {

/// The new function's graph, with what was added marked, and what was removed put back and marked.
/// Its blocks are the first nodes, in order. `faults` are the new function's.
[[nodiscard]] Picture draw_difference(const Difference&, std::span<const Diagnostic> faults,
                                      const RenderOptions&);

}  // namespace graph
