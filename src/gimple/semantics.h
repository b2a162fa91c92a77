#pragma once

#include "ast/function.h"
#include "gimple/dump.h"

namespace graph::gimple {

/// Fills in Part::semantics for the function that `body` was lowered to.
void add_semantics(const Body& body, Function&);

}  // namespace graph::gimple
