#pragma once

#include "passes/build_cfg.h"

namespace graph {

struct Flow {
  Targets targets;
  Cfg cfg;
  bool is_exact;  // no fault leaves an edge in doubt
};

/// Runs the passes that every command starts with: labels, terminators and the CFG.
[[nodiscard]] Flow analyse_flow(const Module&, const Function&, Diagnostics&);

}  // namespace graph
