#include "passes/flow.h"

#include "passes/validate_terminators.h"

namespace graph {

Flow analyse_flow(const Module& module, const Function& function, Diagnostics& diagnostics) {
  Targets targets = resolve_labels(module, function, diagnostics);
  validate_terminators(module, function, diagnostics);
  Cfg cfg = build_cfg(function, targets);
  return {std::move(targets), std::move(cfg)};
}

}  // namespace graph
