#pragma once

#include <string_view>
#include <vector>

#include "bril/typescript/parser.h"

namespace graph::bril::typescript {

using Tok = Parser::token;

[[nodiscard]] std::vector<Token> scan(std::string_view text);

/// The list that the parser takes. Imports are dropped, the angle brackets of types are told from
/// comparisons, and a ';' stands wherever JavaScript would put one in.
[[nodiscard]] std::vector<Token> prepare(const std::vector<Token>& tokens, std::string_view text);

}  // namespace graph::bril::typescript
