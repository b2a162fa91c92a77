#pragma once

#include "llvm/verify/values.h"

namespace graph::llvm {

/// Compares each use with its definition, and checks conditions, returns and switch cases.
/// `has_aliases` says that a name in this module may stand for another type than a struct of its
/// own.
void check_types(const Subject&, bool has_aliases, Diagnostics&);

}  // namespace graph::llvm
