#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ast/module.h"
#include "llvm/code_tokens.h"
#include "support/text.h"

// How LLVM writes names and code.
namespace graph::llvm {

[[nodiscard]] Name parse_unusual_name(std::string_view written, StringPool&);

/// The name in a token, less its sigil or colon. `a`, `"a"` and `"\61"` are one name, as are `1`
/// and `01`; `""` is none.
[[nodiscard]] inline Name parse_name(std::string_view written, StringPool& pool) {
  constexpr std::size_t safe_digits = 9;
  if (written.empty() || is_letter(written[0]) || written[0] == '_') return Name(written);
  if (written.size() > safe_digits) return parse_unusual_name(written, pool);
  std::uint32_t number = 0;
  for (const char c : written) {
    if (!is_digit(c)) return parse_unusual_name(written, pool);
    number = 10 * number + static_cast<std::uint32_t>(c - '0');
  }
  return Name(number);
}

/// The usual spelling of a token such as `#0`, `!0` or `$name`, as a name.
[[nodiscard]] Name name_with_sigil(std::string_view written, StringPool&);

[[nodiscard]] std::string spell(Name, Scope);
[[nodiscard]] std::string_view tidy(std::string_view code, StringPool&);

inline constexpr Notation notation = {spell, tidy, scan_code};

/// A local name in quotes, for a message.
[[nodiscard]] inline std::string quote_local(Name name) { return quote(spell(name, Scope::local)); }

/// Whether the type's constants are written as integers.
[[nodiscard]] inline bool is_integer_or_byte(const Type& type) {
  return type.kind == TypeKind::integer || type.kind == TypeKind::byte;
}

/// The bits of an integer constant of a type up to 64 bits, so that `i8 255` equals `i8 -1`. Empty
/// for any other constant.
[[nodiscard]] std::optional<std::uint64_t> integer_value(std::string_view written, const Type&);

}  // namespace graph::llvm
