#pragma once

#include <string_view>
#include <vector>

#include "bril/text/parser.h"
#include "support/diagnostics.h"

namespace graph::bril {

using Tok = Parser::token;

[[nodiscard]] std::vector<Token> scan(std::string_view text);

/// The list that the parser takes: `start` (PROGRAM or CODE), then the tokens, with keywords and
/// function headers told from other names. A missing ';', ':', '}' or sigil is reported and put in,
/// so that the code around it is read as it was meant.
[[nodiscard]] std::vector<Token> repair(int start, const std::vector<Token>& tokens,
                                        std::string_view text, Diagnostics&);

}  // namespace graph::bril
