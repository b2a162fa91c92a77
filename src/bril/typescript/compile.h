#pragma once

#include <string_view>

#include "bril/program.h"

namespace graph::bril::typescript {

/// Whether a text starts as a program in the subset does.
[[nodiscard]] bool looks_like_typescript(std::string_view text);

/// The top-level statements become @main. Spans point into the TypeScript. After any error the
/// program is empty.
[[nodiscard]] Parsed compile(std::string_view text);

}  // namespace graph::bril::typescript
