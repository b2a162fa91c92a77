#pragma once

#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// Reports globals, functions, named types and metadata that are undefined or defined twice.
/// `known` holds each function's faults so far, sorted; a use that has one gets no second.
void check_globals(const ParsedModule&, const std::vector<Diagnostics>& known, Diagnostics&);

}  // namespace graph::llvm
