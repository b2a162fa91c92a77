#include "bril/spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "bril/program.h"
#include "support/text.h"

namespace graph::bril {
namespace {

constexpr std::string_view escape_letters = "0abtnvfr";
constexpr std::string_view escaped_characters("\0\a\b\t\n\v\f\r", escape_letters.size());

template <class Integer>
std::optional<Integer> parse_whole(std::string_view digits, int base) {
  Integer value = 0;
  const char* const last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.data(), last, value, base);
  return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

}  // namespace

bool is_name(std::string_view text) {
  const auto starts = [](char c) { return is_letter(c) || c == '_' || c == '%'; };
  const auto continues = [&](char c) { return starts(c) || is_digit(c) || c == '.'; };
  return !text.empty() && starts(text[0]) && std::all_of(text.begin(), text.end(), continues);
}

bool is_type(std::string_view text) {
  for (std::size_t open = 0; (open = text.find('<')) != std::string_view::npos;) {
    if (!is_name(text.substr(0, open)) || !text.ends_with('>')) return false;
    text = text.substr(open + 1, text.size() - open - 2);
  }
  return is_name(text);
}

bool check_type_depth(std::string_view type, Span span, Diagnostics& diagnostics) {
  // In JSON a type sits five levels down, and has to be read back.
  constexpr std::size_t most_levels = max_nesting - 5;
  if (static_cast<std::size_t>(std::count(type.begin(), type.end(), '<')) <= most_levels)
    return true;
  diagnostics.error("too-deep", span, "a type may nest {} deep at most", most_levels);
  return false;
}

std::string_view pointee_of(std::string_view type) {
  constexpr std::string_view opener = "ptr<";
  if (!type.starts_with(opener) || !type.ends_with('>')) return "";
  return type.substr(opener.size(), type.size() - opener.size() - 1);
}

bool are_compatible(std::string_view a, std::string_view b) {
  while (!pointee_of(a).empty() && !pointee_of(b).empty()) {
    a = pointee_of(a);
    b = pointee_of(b);
  }
  return a == b || a == "any" || b == "any";
}

double real_value(std::string_view number) {
  return std::strtod(std::string(number).c_str(), nullptr);
}

std::optional<std::int64_t> integer_value(std::string_view number) {
  return parse_whole<std::int64_t>(number, 10);
}

int base_of(std::string_view number) {
  const std::string prefix = lower_case(number.substr(0, 2));
  return prefix == "0x" ? 16 : prefix == "0o" ? 8 : prefix == "0b" ? 2 : 10;
}

std::optional<std::uint64_t> whole_value(std::string_view number) {
  const int base = base_of(number);
  return parse_whole<std::uint64_t>(number.substr(base == 10 ? 0 : 2), base);
}

bool is_one_character(std::string_view text) {
  return !text.empty() && first_character(text).size == text.size();
}

std::string escape_character(std::string_view character) {
  const std::size_t index = escaped_characters.find(character[0]);
  if (index == std::string_view::npos) return std::string(character);
  return {'\\', escape_letters[index]};
}

std::string_view unescape_character(std::string_view literal) {
  if (literal.size() != 2 || literal[0] != '\\') return literal;
  return escaped_characters.substr(escape_letters.find(literal[1]), 1);
}

}  // namespace graph::bril
