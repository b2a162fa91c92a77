#pragma once

#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// Gives each unnamed global, parameter, block and result the number that LLVM gives it. Whether a
/// call takes one can depend on types and declarations anywhere in the module, so this follows the
/// merge. With Part::verification it keeps the numbers that are out of order, for the verifier.
void assign_numbers(ParsedModule&, unsigned threads = 1);

/// Whether the numbers could depend on a sign of the file's age that no body that was parsed shows.
[[nodiscard]] bool lacks_signs_of_age(const ParsedModule&);

}  // namespace graph::llvm
