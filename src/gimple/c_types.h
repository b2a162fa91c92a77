#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "ast/semantics.h"

// What the spelling of a type in a dump tells. A dump does not name its target, so an `int` is
// taken to have 32 bits, and nothing is assumed of the width of a `long` or the sign of a `char`.
namespace graph::gimple {

struct ScalarType {
  NumberType number = {};  // none for an aggregate, and for a typedef that is not a standard one
  std::uint32_t size = 0;  // on a 64-bit target
};

[[nodiscard]] ScalarType scalar_type_of(std::string_view spelling);

/// The type of an array's elements and their number, which is 0 if it is unknown or very large. Any
/// other type is one element.
[[nodiscard]] std::pair<std::string_view, std::uint32_t> elements_of(std::string_view spelling);

/// Empty unless the type is spelt as a pointer.
[[nodiscard]] std::string_view pointee_of(std::string_view spelling);

/// The value of a literal that is used as a number of that type. If the type is not known, an
/// integer is taken as it is written.
[[nodiscard]] Constant literal_value(std::string_view literal, NumberType);

}  // namespace graph::gimple
