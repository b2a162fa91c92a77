#pragma once

#include "llvm/verify/context.h"

namespace graph::llvm {

/// Checks the flags, attributes and alignments of an instruction. Words outside function bodies
/// have `Opcode::invalid`.
void check_words(const Context&, std::span<const Word>, Opcode);

/// For a word that is no attribute in any release that graph knows.
void report_unknown_attribute(const Context&, Span word);

/// For an opcode as only some compiler courses spell it.
void report_course_spelling(const Context&, Span word, Opcode);

}  // namespace graph::llvm
