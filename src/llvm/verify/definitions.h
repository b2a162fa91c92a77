#pragma once

#include "llvm/verify/context.h"

namespace graph::llvm {

/// Checks the type and the linkage of each global, alias and function, and that the module's
/// settings come first.
void check_definitions(const Context&);

}  // namespace graph::llvm
