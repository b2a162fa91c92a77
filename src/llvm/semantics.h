#pragma once

#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// Fills in Part::semantics, once the types are complete.
void add_semantics(ParsedModule&, unsigned threads);

}  // namespace graph::llvm
