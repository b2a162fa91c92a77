#pragma once

#include <string_view>
#include <vector>

#include "ast/module.h"

namespace graph::llvm {

/// For LLVM's Notation. A `%name` that is no label counts as a type, since the AST has the values.
[[nodiscard]] std::vector<CodeToken> scan_code(std::string_view text, Span code, const Function&,
                                               StringPool&);

}  // namespace graph::llvm
