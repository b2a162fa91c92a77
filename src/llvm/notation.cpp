#include "llvm/notation.h"

#include <algorithm>
#include <charconv>

#include "llvm/syntax/skim.h"
#include "support/byte_search.h"

namespace graph::llvm {
namespace {

/// False for nearly all that LLVM prints.
constexpr auto is_untidy = [](auto c, auto before) {
  return (c < ' ') | (c == ';') | (c == '/') | ((c == ' ') & (before == ' '));
};

}  // namespace

Name parse_unusual_name(std::string_view written, StringPool& pool) {
  if (written.starts_with('"')) {
    const std::string_view text = written.substr(1, written.size() - 2);
    if (text.empty()) return {};
    return Name(text.find('\\') == std::string_view::npos ? text : pool.keep(unescape_bytes(text)));
  }
  std::uint32_t number = 0;
  const char* const last = written.data() + written.size();
  const auto [end, error] = std::from_chars(written.data(), last, number);
  const bool numeric = error == std::errc() && end == last && number <= Name::max_number;
  return numeric ? Name(number) : Name(written);
}

Name name_with_sigil(std::string_view written, StringPool& pool) {
  const std::string_view rest = written.substr(skip_trivia(written, 1));
  const bool is_usual = rest.size() + 1 == written.size() && !rest.starts_with('"') &&
                        (!rest.starts_with('0') || rest == "0");
  return Name(is_usual ? written : pool.keep(written[0] + parse_name(rest, pool).str()));
}

std::string spell(Name name, Scope scope) {
  std::string spelling = scope == Scope::global ? "@" : "%";
  const std::string_view text = name.text();
  if (text.empty() ||
      (!is_digit(text[0]) && std::all_of(text.begin(), text.end(), is_name_character)))
    return spelling + name.str();
  spelling += '"';
  for (const char c : text) spelling += c == '"' || c == '\\' ? '\\' + hex_byte(c) : std::string{c};
  return printable(spelling) + '"';
}

std::optional<std::uint64_t> integer_value(std::string_view written, const Type& type) {
  if (!is_integer_or_byte(type) || type.size == 0 || type.size > 64) return std::nullopt;
  if (written == "true") return 1;
  if (written == "false" || written == "zeroinitializer") return 0;
  const bool negative = written.starts_with('-');
  const bool hex = written.starts_with("u0x");
  written.remove_prefix(hex ? 3 : static_cast<std::size_t>(negative));
  std::uint64_t value = 0;
  const char* const last = written.data() + written.size();
  const auto [end, error] = std::from_chars(written.data(), last, value, hex ? 16 : 10);
  if (error != std::errc() || end != last) return std::nullopt;
  return (negative ? 0 - value : value) & UINT64_MAX >> (64 - type.size);
}

std::string_view tidy(std::string_view code, StringPool& pool) {
  if (!holds_byte(code, is_untidy)) return code;
  std::string clean;
  clean.reserve(code.size());
  for (Offset at = 0; at < code.size();) {
    Offset next = skip_trivia(code, at);
    if (next > at) {
      clean += end_of_line(code.substr(0, next), at) < next ? '\n' : ' ';
    } else if (code[at] == '"') {
      next = end_of_string(code, at + 1).value_or(static_cast<Offset>(code.size()));
      clean += printable(slice(code, {at, next}));  // a line break in a string is part of it
    } else {
      // Up to the next string or untidy byte, less a space that may start a gap.
      next += 1 + static_cast<Offset>(find_byte(code.substr(at + 1), [](auto c, auto before) {
                return is_untidy(c, before) | (c == '"');
              }));
      if (code[next - 1] == ' ') --next;
      clean += slice(code, {at, next});
    }
    at = next;
  }
  return pool.keep(std::move(clean));
}

}  // namespace graph::llvm
