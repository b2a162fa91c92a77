#pragma once

#include <string_view>
#include <vector>

#include "bril/text/parser.h"

namespace graph::bril {

using Tok = Parser::token;

[[nodiscard]] std::vector<Token> scan(std::string_view text);

}  // namespace graph::bril
