#pragma once

#include <string_view>

#include "ast/reading.h"

namespace graph::fuzz {

/// LLVM IR can be parsed with the statement cache or without, whole or in pieces, and with bodies
/// left out. Throws BrokenPromise unless all give the same AST and diagnostics.
void compare_parses(std::string_view text, Parts);

}  // namespace graph::fuzz
