#pragma once

#include "ast/module.h"
#include "bril/program.h"

namespace graph::bril {

/// Fills in Part::semantics for the function that `from` was lowered to, once its values are bound.
void add_semantics(const Function& from, const TypeTable&, graph::Function& to);

}  // namespace graph::bril
