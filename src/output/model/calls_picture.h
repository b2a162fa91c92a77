#pragma once

#include <functional>
#include <span>

#include "output/model/picture.h"
#include "passes/calls.h"
#include "support/diagnostics.h"

namespace graph {

using FaultsOf = std::function<std::span<const Diagnostic>(FunctionId)>;

[[nodiscard]] Picture draw_calls(const Module&, const CallGraph&, const FaultsOf&,
                                 const RenderOptions&);

}  // namespace graph
