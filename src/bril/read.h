#pragma once

#include <string>
#include <vector>

#include "ast/reading.h"
#include "bril/program.h"

namespace graph::bril {

/// The common AST of a program that was parsed from `source`. JSON and TypeScript are printed as
/// Bril text first, so that pictures show that. To check calls, imports are sought in `folders`.
[[nodiscard]] Reading read(const Source& source, Parsed, Parts,
                           const std::vector<std::string>& folders);

}  // namespace graph::bril
