#pragma once

#include "llvm/draft.h"

namespace graph::llvm {

/// Reports globals, functions, named types and metadata that are undefined or defined twice.
void check_globals(const Draft&, Diagnostics&);

}  // namespace graph::llvm
