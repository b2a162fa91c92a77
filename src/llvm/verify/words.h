#pragma once

#include <span>
#include <string_view>

#include "llvm/opcodes.h"
#include "support/diagnostics.h"

// Faults in words and strings that parse, but that no LLVM up to 23 takes. The Builder asks for
// these checks as it goes, which spares keeping every attribute of a module.
namespace graph::llvm {

void check_flags(std::string_view text, Opcode, std::span<const Span> flags, Diagnostics&);
void check_attributes(std::string_view text, std::span<const Span> attributes, Diagnostics&);

/// Warns of `div` and `getelementpointer`, as some compiler courses spell them. `operation` starts
/// at the opcode.
void check_spelling(std::string_view text, Opcode, Span operation, Diagnostics&);

/// Compares `[N x i8]` with the bytes of `c"..."`; any other pair passes.
void check_string_size(std::string_view text, Span type, Span value, Diagnostics&);

}  // namespace graph::llvm
