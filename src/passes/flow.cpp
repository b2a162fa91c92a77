#include "passes/flow.h"

#include <algorithm>

#include "passes/validate_terminators.h"

namespace graph {

Flow analyse_flow(const Module& module, const Function& function, Diagnostics& diagnostics) {
  const std::size_t earlier_faults = diagnostics.all().size();
  Targets targets = resolve_labels(module, function, diagnostics);
  validate_terminators(module, function, diagnostics);
  Cfg cfg = build_cfg(function, targets);

  const auto ends_broken = [&](const Block& block) {
    return !block.instructions.empty() &&
           function.instructions[block.instructions.back()].is_broken;
  };
  const bool is_exact = diagnostics.all().size() == earlier_faults &&
                        std::none_of(function.blocks.begin(), function.blocks.end(), ends_broken);
  return {std::move(targets), std::move(cfg), is_exact};
}

}  // namespace graph
