#pragma once

#include "ast/module.h"
#include "bril/program.h"

namespace graph::bril {

/// The common AST, function for function. It shares the program's names, and has no text yet.
/// Reports a jump with the wrong number of labels, which leaves its edges in doubt.
[[nodiscard]] Module lower(const Program&, Parts, Diagnostics&);

}  // namespace graph::bril
