#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// How LLVM writes floating-point constants.
namespace graph::llvm {

enum class FloatForm : std::uint8_t {
  decimal,      // 1.5, which is read as a double
  double_bits,  // 0x3FF8000000000000, for a narrower type too
  own_bits,     // 0xH3E00, whose letter names the type
  other,        // f0x3FC00000, 0x1.8p0 or +inf, which came with LLVM 23
};

[[nodiscard]] FloatForm float_form(std::string_view written);

/// The bits of the double that the constant is read as. Empty for the forms that give none.
[[nodiscard]] std::optional<std::uint64_t> bits_as_double(std::string_view written);

struct FloatFormat {
  std::string_view type;
  char letter;         // after `0x` in its own form; 0 if it has none
  int precision;       // the bits of the significand; 0 if it is wider than a double
  int least_exponent;  // of a normal number, as frexp counts it
  int most_exponent;
};

/// For the name of one of LLVM's floating-point types.
[[nodiscard]] const FloatFormat& float_format(std::string_view type);

/// The nearest value that the format holds. Both are given as the bits of doubles.
[[nodiscard]] std::uint64_t round_to(const FloatFormat&, std::uint64_t bits);

}  // namespace graph::llvm
