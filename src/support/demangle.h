#pragma once

#include <string>
#include <string_view>

namespace graph {

/// The readable form of a C++ or Rust symbol, or else the symbol itself.
[[nodiscard]] std::string demangle(std::string_view symbol);

/// A demangled name without its parameter list and what follows it: `ns::f` for `ns::f(int) const`.
[[nodiscard]] std::string_view without_parameters(std::string_view demangled);

}  // namespace graph
