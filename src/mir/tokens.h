#pragma once

#include <string_view>
#include <vector>

#include "mir/parser.h"
#include "support/tokens.h"

namespace graph::mir {

using Tok = Parser::token;

// The last token that each of these gives is the end of the file.
[[nodiscard]] std::vector<Token> scan(std::string_view text);
[[nodiscard]] std::vector<Token> scan_instruction(std::string_view code);

}  // namespace graph::mir
