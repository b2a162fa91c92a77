#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/diagnostics.h"

// Recognises LLVM IR and the files that people mistake for it, and says how to get IR from those.
namespace graph::llvm {

/// Whether a text starts as IR mostly does, or as rustc's MIR, which this reader explains.
[[nodiscard]] bool looks_like_llvm(std::string_view text);

/// For a file in which nothing parsed: source code, or assembly.
[[nodiscard]] std::optional<std::string> diagnose_other_language(std::string_view name,
                                                                 std::string_view text);

/// For what `rustc --emit=mir` writes, whole or in part.
[[nodiscard]] std::optional<std::string> diagnose_rust_mir(std::string_view text);

/// For IR that is still a string of Python, JSON or C, with `\n` in place of its line breaks.
[[nodiscard]] std::optional<Diagnostics> diagnose_escaped_text(std::string_view text);

}  // namespace graph::llvm
