#pragma once

#include <string>
#include <string_view>

#include "ast/module.h"

// How LLVM writes names and code.
namespace graph::llvm {

/// The name in a token, less its sigil or colon. `a`, `"a"` and `"\61"` are one name, as are `1`
/// and `01`; `""` is none.
[[nodiscard]] Name parse_name(std::string_view written, StringPool&);

// These two make LLVM's Notation.
[[nodiscard]] std::string spell(Name, Scope);
[[nodiscard]] std::string_view tidy(std::string_view code, StringPool&);

}  // namespace graph::llvm
