#pragma once

#include "gimple/dump.h"
#include "gimple/printed_text.h"

// What Part::entities adds to the AST of a dump.
namespace graph::gimple {

/// Prints the function's attributes and the declarations of its variables.
void add_declarations(const Body&, Module&, Function&, PrintedText&);

/// For a function that is complete. This also ties its values to their declarations.
void add_function_entity(const Body&, FunctionId, Module&);

/// Adds each name that GCC has made of a number, once the module has its text.
void add_made_up_names(Module&);

}  // namespace graph::gimple
