#pragma once

#include <array>
#include <string>
#include <string_view>

namespace graph {

/// The readable form of a symbol of C++, Rust, D or Objective-C, or else the symbol itself.
[[nodiscard]] std::string demangle(std::string_view symbol);

/// Whether a symbol is mangled in one of Rust's two schemes.
[[nodiscard]] bool is_rust_symbol(std::string_view symbol);

/// Ever shorter ways to name a function, the shortest last. For `int ns::f<int>(int) const` they
/// are the name itself, `ns::f<int>(int) const`, `ns::f<int>` and `ns::f`.
[[nodiscard]] std::array<std::string_view, 4> abbreviations(std::string_view demangled);

}  // namespace graph
