#pragma once

#include "llvm/verify/comparable_types.h"
#include "llvm/verify/names.h"

namespace graph::llvm {

/// Compares each use with its definition, and checks conditions, returns and switch cases.
void check_types(const Subject&, const ComparableTypes&, Diagnostics&);

}  // namespace graph::llvm
