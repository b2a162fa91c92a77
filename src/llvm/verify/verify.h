#pragma once

#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// Reports the faults against LLVM's own rules that the grammar lets pass. Needs
/// Part::verification.
void verify(ParsedModule&, unsigned threads);

}  // namespace graph::llvm
