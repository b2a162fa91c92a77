#pragma once

#include <vector>

#include "llvm/syntax/parsed_module.h"

namespace graph::llvm {

/// What a module's syntax says about the releases that can read it.
struct Dialect {
  /// The release that the user has named. Otherwise, all those that have the module's syntax.
  Releases in_question;

  /// For each form of syntax that the named release lacks, an error at its first place.
  Diagnostics faults;

  // Words that no release has
  std::vector<Span> unknown_attributes;
  std::vector<std::pair<Span, Opcode>> course_spellings;
};

[[nodiscard]] Dialect find_dialect(const ParsedModule&, unsigned threads);

}  // namespace graph::llvm
