#include "llvm/floats.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

#include "support/text.h"

namespace graph::llvm {
namespace {

constexpr std::array<FloatFormat, 7> float_formats = {{
    {"half", 'H', 11, -13, 16},
    {"bfloat", 'R', 8, -125, 128},
    {"float", 0, 24, -125, 128},
    {"double", 0, 53, -1021, 1024},
    {"x86_fp80", 'K', 0, 0, 0},
    {"fp128", 'L', 0, 0, 0},
    {"ppc_fp128", 'M', 0, 0, 0},
}};

}  // namespace

FloatForm float_form(std::string_view written) {
  if (!written.starts_with("0x"))
    return written.find_first_of("xn") == std::string_view::npos ? FloatForm::decimal
                                                                 : FloatForm::other;
  if (written.find('.') != std::string_view::npos) return FloatForm::other;
  return written.find_first_of("KLMHR") == 2 ? FloatForm::own_bits : FloatForm::double_bits;
}

std::optional<std::uint64_t> bits_as_double(std::string_view written) {
  const FloatForm form = float_form(written);
  if (form == FloatForm::own_bits) return std::nullopt;
  const std::string digits(written);
  char* end = nullptr;
  const std::uint64_t bits = form == FloatForm::double_bits
                                 ? std::strtoull(digits.c_str(), &end, 16)
                                 : std::bit_cast<std::uint64_t>(std::strtod(digits.c_str(), &end));
  return *end == '\0' ? std::optional(bits) : std::nullopt;
}

const FloatFormat& float_format(std::string_view type) {
  return *std::find_if(float_formats.begin(), float_formats.end(),
                       [&](const FloatFormat& format) { return format.type == type; });
}

std::uint64_t round_to(const FloatFormat& format, std::uint64_t bits) {
  using Double = std::numeric_limits<double>;
  const auto value = std::bit_cast<double>(bits);
  // A narrower NaN keeps the top of the payload. It must not turn into infinity.
  if (std::isnan(value)) {
    const int lost = Double::digits - format.precision;
    const std::uint64_t kept = bits >> lost << lost;
    return std::isnan(std::bit_cast<double>(kept))
               ? kept
               : kept | std::bit_cast<std::uint64_t>(Double::quiet_NaN());
  }
  if (std::isinf(value)) return bits;

  int exponent = 0;
  std::frexp(value, &exponent);
  const int last_place = std::max(exponent, format.least_exponent) - format.precision;
  const double rounded = std::ldexp(std::nearbyint(std::ldexp(value, -last_place)), last_place);
  std::frexp(rounded, &exponent);
  return std::bit_cast<std::uint64_t>(
      exponent > format.most_exponent ? std::copysign(Double::infinity(), value) : rounded);
}

}  // namespace graph::llvm
