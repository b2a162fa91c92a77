#pragma once

#include "passes/build_cfg.h"
#include "support/diagnostics.h"

namespace graph {

/// Warns of each block that no path from the entry reaches.
void warn_of_unreachable_blocks(const Function&, const Cfg&, Diagnostics&);

}  // namespace graph
