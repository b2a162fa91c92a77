#pragma once

#include <string_view>
#include <vector>

#include "ast/module.h"

namespace graph::bril {

/// For Bril's Notation.
[[nodiscard]] std::vector<CodeToken> scan_code(std::string_view text, Span code, StringPool&);

}  // namespace graph::bril
