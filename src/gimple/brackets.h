#pragma once

#include <string_view>

#include "ast/module.h"

// What a dump says in square brackets.
namespace graph::gimple {

/// What -lineno has put before the statement that starts at `statement`.
[[nodiscard]] SourcePlace place_before(std::string_view dump, Offset statement);

/// The probability in the first brackets of a text, as in `goto <bb 3>; [12.50%]`.
[[nodiscard]] float share_in(std::string_view text);

}  // namespace graph::gimple
