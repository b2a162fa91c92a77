#pragma once

#include <string_view>
#include <vector>

#include "ast/module.h"

namespace graph::llvm {

/// For LLVM's Notation. Every `%name` counts as a type here, since the AST has the values and
/// labels.
[[nodiscard]] std::vector<CodeToken> scan_code(std::string_view text, Span code, StringPool&);

}  // namespace graph::llvm
