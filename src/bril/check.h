#pragma once

#include "ast/module.h"
#include "bril/library.h"

namespace graph::bril {

/// Applies the rules of well-formed Bril to the library's first unit, which `module` was lowered
/// from. The flow passes see to the labels of jumps.
void check_rules(const Library&, const Module& module, Diagnostics&);

/// The rules for the names and types in one function's instructions.
void check_instructions(const Unit&, const Function&, Diagnostics&);

}  // namespace graph::bril
