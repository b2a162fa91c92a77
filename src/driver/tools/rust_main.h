#pragma once

#include <string_view>

namespace graph {

/// Whether Rust source code defines `main` at its top level. If such a file were compiled as a
/// library, rustc would drop `main` and all that only `main` calls.
[[nodiscard]] bool defines_rust_main(std::string_view source);

}  // namespace graph
