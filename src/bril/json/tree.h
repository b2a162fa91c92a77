#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bril/program.h"

namespace graph::bril {

/// Empty after a syntax error. Of two members with one key the last counts, as in JavaScript.
[[nodiscard]] std::optional<JsonValue> parse_json_tree(std::string_view text, StringPool&,
                                                       Diagnostics&);

/// Two spaces a level, an item a line, and ASCII only, as Python and JavaScript lay JSON out.
[[nodiscard]] std::string print_json_tree(const JsonValue&);

}  // namespace graph::bril
