#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "bril/program.h"

namespace graph::bril {

/// Is offered each value as it ends, with the lists and objects around it from the outermost on.
/// A value for which it returns true is left out of the tree, which is some ten times the text's
/// size.
using Harvest = std::function<bool(std::span<const JsonValue> around, JsonValue&)>;

/// Empty after a syntax error. Of two members with one key the last counts, as in JavaScript.
[[nodiscard]] std::optional<JsonValue> parse_json_tree(std::string_view text, StringPool&,
                                                       Diagnostics&, const Harvest&);

/// Two spaces a level, an item a line, and ASCII only, as Python and JavaScript lay JSON out.
/// `depth` is the number of lists and objects that will be around the value.
void print_json_tree(const JsonValue&, std::size_t depth, std::string& out);

/// With no blanks at all, not even in strings.
[[nodiscard]] std::string squeeze_json_tree(const JsonValue&);

}  // namespace graph::bril
