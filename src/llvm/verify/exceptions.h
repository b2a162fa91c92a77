#pragma once

#include "llvm/verify/context.h"
#include "passes/flow.h"

namespace graph::llvm {

/// Checks where landing pads and funclets stand, and which edges lead to them.
void check_exceptions(const Context&, FunctionId, const Flow&);

}  // namespace graph::llvm
