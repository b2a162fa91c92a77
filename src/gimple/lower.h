#pragma once

#include "ast/reading.h"
#include "gimple/dump.h"

namespace graph::gimple {

/// The common AST, over a text that is printed for it. It shares the dump's names.
[[nodiscard]] Reading lower(const Dump&, Parts);

}  // namespace graph::gimple
