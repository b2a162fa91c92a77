#pragma once

#include <string_view>

#include "bril/program.h"
#include "bril/text/parse.h"

namespace graph::bril {

/// Whether a text starts as a JSON object does, and not as a block of TypeScript.
[[nodiscard]] bool is_json(std::string_view text);

/// Whether a text starts as Bril does, in either form.
[[nodiscard]] bool looks_like_bril(std::string_view text);

/// Bril, in either form.
[[nodiscard]] Parsed parse(std::string_view text);

/// The options hold only for text. JSON is read on one thread, and keeps its items.
[[nodiscard]] Parsed parse_with(const ParseOptions&, std::string_view text);

}  // namespace graph::bril
