#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "support/diagnostics.h"

// c++filt and Compiler Explorer turn `@_ZN3geo4areaEii` into `@geo::area(int, int)`, with no quotes
// around it. That is no IR, but the graphs can be read from it once each name's extent is known.
namespace graph::llvm {

struct DemangledNames {
  Span first;

  /// The text with a plain name of the same length in place of each, for the scanner to read.
  std::string masked;
};

/// Nothing unless, on a line with an error, some global's name is clearly the work of a demangler.
[[nodiscard]] std::optional<DemangledNames> find_demangled_names(
    std::string_view text, std::span<const Diagnostic> errors);

}  // namespace graph::llvm
