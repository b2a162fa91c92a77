#pragma once

#include <string_view>

#include "ast/reading.h"

namespace graph::gimple {

/// Whether GCC would give a dump of GIMPLE this name, as in `x.c.015t.cfg`, or it ends in
/// `.gimple`.
[[nodiscard]] bool is_dump_name(std::string_view path);

/// Marks what the dump leaves in doubt about the parts that are asked for. The AST is
/// over printed text, which has no source locations or probabilities.
[[nodiscard]] Reading read(const Source&, Parts);

}  // namespace graph::gimple
