#pragma once

#include "llvm/types/operator.h"
#include "llvm/verify/context.h"

namespace graph::llvm {

/// Compares a number, a string or a word such as `null` with its type (literals.cpp).
void check_literal(const Context&, const TypedValue&);

/// Compares an aggregate or a constant expression with its type and its direct parts.
void check_composite(const Context&, const Composite&, OperandReader&);

}  // namespace graph::llvm
