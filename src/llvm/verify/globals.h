#pragma once

#include "llvm/verify/context.h"

// Reports the module's names that are undefined or defined twice.
namespace graph::llvm {

/// For named types, metadata and comdats.
void check_namespaces(const Context&);

/// For globals and functions. `undefined` holds each function's uses of names that no global has.
void check_global_names(const Context&,
                        const IdVector<FunctionId, std::vector<Operand>>& undefined);

}  // namespace graph::llvm
