#pragma once

#include <span>
#include <string_view>

#include "llvm/syntax/parsed_module.h"

// Faults in words and strings that parse, but that no LLVM up to 23 takes.
namespace graph::llvm {

/// Warns of unknown flags and attributes, and of opcodes as only some compiler courses spell them.
void check_words(std::string_view text, std::span<const OpenWord>, Diagnostics&);

/// Compares `[N x i8]` with the bytes of `c"..."`.
void check_string_size(const Module&, const StringInitializer&, Diagnostics&);

}  // namespace graph::llvm
