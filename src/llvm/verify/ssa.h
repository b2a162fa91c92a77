#pragma once

#include "llvm/verify/phis.h"
#include "passes/flow.h"

namespace graph::llvm {

/// The rules that follow from the CFG: definitions dominate their uses, phis come first and match
/// the predecessors, and nothing jumps to the entry.
void check_ssa(const Subject&, const Flow&);

}  // namespace graph::llvm
