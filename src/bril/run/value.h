#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bril/program.h"

namespace graph::bril {

/// One bit each, so that a single `&` tests a value against a set of them.
enum Tag : std::uint8_t {
  tag_unset = 0,
  tag_int = 1U << 0U,
  tag_bool = 1U << 1U,
  tag_float = 1U << 2U,
  tag_char = 1U << 3U,
  tag_pointer = 1U << 4U,
  tag_undef = 1U << 5U,
  tag_nothing = 1U << 6U,  // what a function with no result returns
};

using Tags = std::uint8_t;
inline constexpr Tags any_tag = tag_nothing - 1;

/// All zeros is a variable or a cell that nothing has written.
struct Value {
  std::uint64_t head = tag_unset;  // a Tag in the low byte; above it, a pointer's region
  std::uint64_t bits = 0;          // a pointer's are its offset
};

/// What a `const` of that type gives.
[[nodiscard]] Value constant_value(const Literal&, const Word& type);

/// The values that a type admits; none for a type that Bril does not have.
[[nodiscard]] Tags tags_of(std::string_view type);

/// "an int", "a pointer" and so on.
[[nodiscard]] std::string_view describe(Tags);

/// Appends what `print` shows.
void print_value(Value, std::string& out);

/// A word of the command line, for a parameter of @main; empty if it is no such value.
[[nodiscard]] std::optional<Value> parse_argument(std::string_view word, Tags type);

}  // namespace graph::bril
