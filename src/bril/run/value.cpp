#include "bril/run/value.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "bril/spelling.h"
#include "support/text.h"

namespace graph::bril {
namespace {

/// Adds one to the last digit of a decimal number.
void round_up(std::string& digits) {
  for (std::size_t i = digits.size(); i-- > 0;) {
    if (digits[i] == '.') continue;
    if (++digits[i] <= '9') return;
    digits[i] = '0';
  }
  digits.insert(0, "1");
}

/// As JavaScript's toFixed(17) and toExponential(17) do, which unlike printf round a tie away from
/// zero and do not pad the exponent.
void print_float(double value, std::string& out) {
  if (std::signbit(value) && !std::isnan(value)) out += '-';
  value = std::abs(value);
  if (!std::isfinite(value)) {
    out += std::isnan(value) ? "NaN" : "Infinity";
    return;
  }
  constexpr std::size_t shown = 17;
  constexpr int computed = 60;  // so many that rounding the last leaves the first 18 alone
  const bool is_scaled = value != 0 && std::abs(std::log10(value)) >= 10;
  std::array<char, 96> buffer{};
  const auto format = is_scaled ? std::chars_format::scientific : std::chars_format::fixed;
  const std::string_view exact(
      buffer.data(),
      std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format, computed).ptr);

  std::string digits(exact.substr(0, exact.find('.') + 1 + shown));
  if (exact[digits.size()] >= '5') round_up(digits);
  if (!is_scaled) {
    out += digits;
    return;
  }
  int exponent = std::stoi(std::string(exact.substr(exact.find('e') + 1)));
  if (digits.starts_with("10")) {
    digits = "1." + std::string(shown, '0');
    ++exponent;
  }
  out += digits + (exponent < 0 ? "e" : "e+") + std::to_string(exponent);
}

std::string_view trimmed(std::string_view word) {
  constexpr std::string_view blanks = " \t\r\n";
  word.remove_prefix(std::min(word.find_first_not_of(blanks), word.size()));
  return word.substr(0, word.find_last_not_of(blanks) + 1);
}

/// strtod alone would also take a sign, hexadecimal digits, "inf" and "nan".
bool is_decimal(std::string_view word) {
  if (word.empty() || (!is_digit(word[0]) && word[0] != '.') || base_of(word) != 10) return false;
  const std::string text(word);
  char* end = nullptr;
  std::strtod(text.c_str(), &end);
  return *end == '\0';
}

std::optional<double> parse_float(std::string_view word) {
  const bool is_negative = word.starts_with('-');
  if (is_negative || word.starts_with('+')) word.remove_prefix(1);
  if (!is_decimal(word) && word != "Infinity") return std::nullopt;
  return is_negative ? -real_value(word) : real_value(word);
}

/// What JavaScript's Number takes, but exact past 2^53.
std::optional<std::int64_t> parse_integer(std::string_view word) {
  if (word.empty()) return 0;
  if (base_of(word) != 10) {
    const std::optional<std::uint64_t> bits = whole_value(word);
    return bits ? std::optional(static_cast<std::int64_t>(*bits)) : std::nullopt;
  }
  if (is_number(word.substr(word[0] == '-' || word[0] == '+' ? 1 : 0)))
    return integer_value(word.substr(word[0] == '+' ? 1 : 0));
  const std::optional<double> value = parse_float(word);
  if (!value || *value != std::floor(*value) || std::abs(*value) >= 0x1p63) return std::nullopt;
  return static_cast<std::int64_t>(*value);
}

std::uint64_t wrapped_integer(std::string_view decimal) {
  std::uint64_t bits = 0;
  for (const char c : decimal)
    if (is_digit(c)) bits = 10 * bits + static_cast<std::uint64_t>(c - '0');
  return decimal.starts_with('-') ? -bits : bits;
}

}  // namespace

Value constant_value(const Literal& literal, const Word& type) {
  const std::string_view text = literal.word.text;
  if (!literal.word) return {};
  if (literal.kind == ValueKind::boolean) return {tag_bool, text == "true" ? 1U : 0U};
  if (literal.kind == ValueKind::string) return {tag_char, first_character(text).code};
  const bool is_real = literal.kind == ValueKind::real;
  if (type.text == "float" || (is_real && (!type || type.text == "any")))
    return {tag_float, std::bit_cast<std::uint64_t>(real_value(text))};
  if (!is_real) return {tag_int, wrapped_integer(text)};
  return {tag_int, wrapped_integer(fmt::format("{:.0f}", std::floor(real_value(text))))};
}

Tags tags_of(std::string_view type) {
  if (type == "int") return tag_int;
  if (type == "bool") return tag_bool;
  if (type == "float") return tag_float;
  if (type == "char") return tag_char;
  if (type == "any") return any_tag;
  return type.starts_with("ptr<") ? tag_pointer : tag_unset;
}

std::string_view describe(Tags tags) {
  constexpr std::array names = {"an int",    "a bool", "a float", "a char",
                                "a pointer", "undef",  "nothing"};
  if (tags == tag_unset) return "a value of an unknown type";
  return tags == any_tag ? "a value" : names[static_cast<std::size_t>(std::countr_zero(tags))];
}

void print_value(Value value, std::string& out) {
  if (value.head == tag_int) {
    std::array<char, 20> digits{};
    const auto number = static_cast<std::int64_t>(value.bits);
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    out.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
  } else if (value.head == tag_bool) {
    out += value.bits != 0 ? "true" : "false";
  } else if (value.head == tag_float) {
    print_float(std::bit_cast<double>(value.bits), out);
  } else if (value.head == tag_char) {
    out += to_utf8(static_cast<char32_t>(value.bits));
  } else {
    out += "[object Object]";  // Bril leaves this open, and saved outputs hold brili's words
  }
}

std::optional<Value> parse_argument(std::string_view word, Tags type) {
  switch (type) {
    case tag_int:
      if (const auto value = parse_integer(trimmed(word)))
        return Value{tag_int, static_cast<std::uint64_t>(*value)};
      return std::nullopt;
    case tag_float:
      if (const auto value = parse_float(trimmed(word)))
        return Value{tag_float, std::bit_cast<std::uint64_t>(*value)};
      return std::nullopt;
    case tag_bool:
      if (word != "true" && word != "false") return std::nullopt;
      return Value{tag_bool, word == "true" ? 1U : 0U};
    case tag_char:
      if (!is_one_character(word)) return std::nullopt;
      return Value{tag_char, first_character(word).code};
    default:
      return Value{};  // as in brili, such a parameter is left with no value
  }
}

}  // namespace graph::bril
