#pragma once

#include <string_view>

#include "bril/program.h"

namespace graph::bril {

/// An instruction of the wrong shape is kept as a broken one, with one fault at its span. After any
/// other fault the program is empty.
[[nodiscard]] Parsed parse_json(std::string_view text);

}  // namespace graph::bril
