#pragma once

#include <span>

#include "output/picture.h"
#include "passes/flow.h"

namespace graph {

/// A titled picture with a node for each block, in order, and no edges. `faults` are the function's
/// own, in source order; each is shown where it lies, whatever `labels` says.
[[nodiscard]] Picture draw_blocks(const Module&, const Function&,
                                  std::span<const Diagnostic> faults, Labels labels);

/// Adds an edge for each successor, and after the blocks a node for each undefined label.
void draw_successors(const Module&, const Function&, const Flow&, Picture&);

}  // namespace graph
