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

/// Parses Bril in either form, and reads it. Unless the parts need the whole program, the items of
/// a text are lowered as they are parsed, and never all held at once.
[[nodiscard]] Reading parse_and_read(const Source& source, Parts,
                                     const std::vector<std::string>& folders, unsigned threads);

}  // namespace graph::bril
