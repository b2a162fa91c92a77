#pragma once

#include "gimple/dump.h"
#include "gimple/printed_text.h"

// What Part::entities adds to the AST of a dump.
namespace graph::gimple {

/// Prints the function's attributes and the declarations of its variables.
void add_declarations(const Body&, Module&, Function&, PrintedText&);

/// For a function that is complete. This also ties its values to their declarations.
void add_function_entity(const Body&, FunctionId, Module&);

/// Adds each field such as the `D.2376` of `c->D.2376.x`, once the module has its text.
void add_numbered_fields(Module&);

}  // namespace graph::gimple
