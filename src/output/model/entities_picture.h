#pragma once

#include "output/model/picture.h"
#include "passes/diff/compare_modules.h"

namespace graph {

/// Draws what differs outside functions: a node for each change, and no edges.
[[nodiscard]] Picture draw_entity_changes(const ModuleDifference&, const RenderOptions&);

}  // namespace graph
