#pragma once

#include <optional>
#include <string>
#include <string_view>

// Recognises files that people mistake for LLVM IR, and says how to get IR from them.
namespace graph::llvm {

/// For a file whose first bytes show that it is no UTF-8 text.
[[nodiscard]] std::optional<std::string> diagnose_binary(std::string_view text);

/// For a file in which nothing parsed: source code, or assembly.
[[nodiscard]] std::optional<std::string> diagnose_other_language(std::string_view name,
                                                                 std::string_view text);

}  // namespace graph::llvm
