#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/diagnostics.h"

// How Bril's text spells names, types and literals.
namespace graph::bril {

[[nodiscard]] bool is_name(std::string_view text);

/// Whether a text is a name, or a name with such a type in angle brackets.
[[nodiscard]] bool is_type(std::string_view text);

/// False, with an error at `span`, for a type that is nested too deeply.
[[nodiscard]] bool check_type_depth(std::string_view type, Span span, Diagnostics&);

/// `T` for `ptr<T>`; empty for any other type.
[[nodiscard]] std::string_view pointee_of(std::string_view type);

/// Whether a value of one type may stand for the other, as `any` may for all.
[[nodiscard]] bool are_compatible(std::string_view a, std::string_view b);

[[nodiscard]] double real_value(std::string_view number);

/// Empty for a decimal integer that 64 bits cannot hold.
[[nodiscard]] std::optional<std::int64_t> integer_value(std::string_view number);

/// As in JavaScript: 16, 8 or 2 for a number that starts with 0x, 0o or 0b, and else 10.
[[nodiscard]] int base_of(std::string_view number);

/// Of a number with no sign, in any of those bases; empty if it is not whole or passes 64 bits.
[[nodiscard]] std::optional<std::uint64_t> whole_value(std::string_view number);

[[nodiscard]] bool is_one_character(std::string_view text);

/// A character literal without its quotes, from its character, and the reverse.
[[nodiscard]] std::string escape_character(std::string_view character);
[[nodiscard]] std::string_view unescape_character(std::string_view literal);

}  // namespace graph::bril
