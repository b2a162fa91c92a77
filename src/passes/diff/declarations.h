#pragma once

#include "passes/diff/compare.h"

namespace graph {

/// Adds the declarations that differ, once the values are paired. Two declarations correspond if
/// they declare values that do.
void compare_declarations(Difference&);

}  // namespace graph
