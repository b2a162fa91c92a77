#pragma once

#include <optional>
#include <string>
#include <string_view>

// Recognises LLVM IR and the files that people mistake for it, and says how to get IR from those.
namespace graph::llvm {

/// Whether a text starts as IR mostly does.
[[nodiscard]] bool looks_like_llvm(std::string_view text);

/// For a file in which nothing parsed: source code, or assembly.
[[nodiscard]] std::optional<std::string> diagnose_other_language(std::string_view name,
                                                                 std::string_view text);

}  // namespace graph::llvm
