#pragma once

#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// The faults against LLVM's own rules that the grammar lets pass, in source order. Needs
/// Part::verification.
[[nodiscard]] Diagnostics verify(const ParsedModule&, unsigned threads);

}  // namespace graph::llvm
