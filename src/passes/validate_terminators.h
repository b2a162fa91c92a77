#pragma once

#include "ast/module.h"
#include "support/diagnostics.h"

namespace graph {

/// Reports each block that lacks the terminator which its language demands.
void validate_terminators(const Module&, const Function&, Diagnostics&);

}  // namespace graph
