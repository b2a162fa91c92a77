#pragma once

#include "llvm/verify/context.h"

namespace graph::llvm {

/// Reports the numbers that are out of order in a function, or among the globals if it is null.
void check_numbers(const Context&, std::span<const WrongNumber>, const Function*);

}  // namespace graph::llvm
