#include "gimple/c_types.h"

#include <array>
#include <bit>
#include <charconv>
#include <cstdlib>
#include <string>

#include "gimple/statements.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

struct NamedScalar {
  WordList names;  // with '-' for each space
  ScalarType type;
};

using Number = NumberType::Kind;

constexpr auto named_scalars = std::to_array<NamedScalar>({
    {"_Bool bool", {boolean_type, 1}},
    {"char", {{Number::unsigned_, 64, 7}, 1}},
    {"signed-char int8_t", {{Number::signed_, 8}, 1}},
    {"unsigned-char uint8_t", {{Number::unsigned_, 8}, 1}},
    {"short-int short signed-short int16_t", {{Number::signed_, 16}, 2}},
    {"short-unsigned-int unsigned-short uint16_t", {{Number::unsigned_, 16}, 2}},
    {"int signed-int int32_t", {{Number::signed_, 32}, 4}},
    {"unsigned-int uint32_t", {{Number::unsigned_, 32}, 4}},
    {"long-int long signed-long ssizetype ssize_t ptrdiff_t intptr_t",
     {{Number::signed_, 64, 32}, 8}},
    {"long-unsigned-int unsigned-long sizetype size_t uintptr_t", {{Number::unsigned_, 64, 32}, 8}},
    {"long-long-int int64_t", {{Number::signed_, 64}, 8}},
    {"long-long-unsigned-int uint64_t", {{Number::unsigned_, 64}, 8}},
    {"float", {{Number::floating, 32}, 4}},
    {"double", {{Number::floating, 64}, 8}},
});

}  // namespace

ScalarType scalar_type_of(std::string_view spelling) {
  std::string name;
  for (const std::string_view word : split_words(spelling))
    if (!contains("const volatile static register restrict", word))
      name.append(name.empty() ? "" : "-").append(word);
  if (name.ends_with('*') || name.ends_with('&')) return {pointer_type, 8};
  for (const NamedScalar& row : named_scalars)
    if (contains(row.names, name)) return row.type;
  return {};
}

std::pair<std::string_view, std::uint32_t> elements_of(std::string_view spelling) {
  constexpr std::uint64_t most_elements = 100'000'000;
  std::uint64_t count = 1;
  while (spelling.ends_with(']') && spelling.find('[') != std::string_view::npos) {
    const std::size_t open = spelling.rfind('[');
    count *= leading_number(spelling.substr(open + 1));
    if (count > most_elements) count = 0;
    spelling = spelling.substr(0, open);
  }
  return {spelling, static_cast<std::uint32_t>(count)};
}

std::string_view pointee_of(std::string_view spelling) {
  const std::size_t star = spelling.find_last_of("*&");
  return star == std::string_view::npos ? "" : trim(spelling.substr(0, star));
}

Constant literal_value(std::string_view literal, NumberType type) {
  using enum NumberType::Kind;
  if (literal == "0B") return {0, pointer_type};
  if (kind_of_number(literal) == TypeKind::floating) {
    const std::string digits(literal);
    const double value = type.width == 32 ? double{std::strtof(digits.c_str(), nullptr)}
                                          : std::strtod(digits.c_str(), nullptr);
    return type.kind == floating ? Constant{std::bit_cast<std::uint64_t>(value), type} : Constant();
  }
  const bool is_negative = literal.starts_with('-');
  const char* const last = literal.data() + literal.size();
  std::uint64_t bits = 0;
  const auto [end, error] = std::from_chars(literal.data() + (is_negative ? 1 : 0), last, bits);
  if (error != std::errc() || end != last || (is_negative && bits > 1ULL << 63U)) return {};
  const bool is_integer = type.kind == boolean || type.kind == signed_ || type.kind == unsigned_;
  if (!is_integer) type = {is_negative ? signed_ : unsigned_, 64};
  if (is_negative && type.least_width < type.width) type.kind = signed_;
  return {truncated(is_negative ? 0 - bits : bits, type.width), type};
}

}  // namespace graph::gimple
