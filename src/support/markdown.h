#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace graph {

/// If a text has Markdown's code fences, returns the text with only its programs left. Every other
/// line becomes empty, so that the programs' lines keep their numbers.
[[nodiscard]] std::optional<std::string> extract_fenced_code(std::string_view text);

}  // namespace graph
