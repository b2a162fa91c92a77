#pragma once

#include "llvm/syntax/draft.h"

namespace graph::llvm {

/// Adds the breaches of LLVM's rules to the draft's diagnostics. It needs Depth::rules and numbers.
/// Each rule errs towards silence: what LLVM accepts is never an error here.
void check_rules(Draft&, unsigned threads);

}  // namespace graph::llvm
