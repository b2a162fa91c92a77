#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "support/byte_search.h"
#include "support/span.h"
#include "support/text.h"

// Finds where stretches of LLVM text end, without making tokens of them.
namespace graph::llvm {

[[nodiscard]] constexpr bool is_blank(char c) {
  return c == ' ' || c == '\t' || c == '\0' || is_line_end(c);
}

/// The characters of CHAR in lexer.l, tested on a byte or on a block of bytes.
template <class Bytes>
[[nodiscard]] constexpr auto are_name_characters(Bytes c) {
  return in_range(static_cast<Bytes>(c | ' '), 'a', 'z') | in_range(c, '0', '9') |
         in_range(c, '-', '.') | (c == '_') | (c == '$');
}

inline constexpr std::array<bool, 256> name_characters = [] {
  std::array<bool, 256> table{};
  for (unsigned char c = ' '; c <= 'z'; ++c) table[c] = are_name_characters(c) != 0;
  return table;
}();

[[nodiscard]] constexpr bool is_name_character(char c) {
  return name_characters[static_cast<unsigned char>(c)];
}

[[nodiscard]] Offset end_of_line(std::string_view text, Offset from);
[[nodiscard]] Offset end_of_name(std::string_view text, Offset from);

/// Just after the closing quote of the string whose contents start at `from`.
[[nodiscard]] std::optional<Offset> end_of_string(std::string_view text, Offset from);

/// Just after the name or the string that starts at `from`.
[[nodiscard]] Offset end_of_word(std::string_view text, Offset from);

/// Just after the `*/` of the comment whose contents start at `from`.
[[nodiscard]] std::optional<Offset> end_of_comment(std::string_view text, Offset from);

/// Where the next token starts, past blanks and comments.
[[nodiscard]] Offset skip_trivia(std::string_view text, Offset from);

/// Whether only blanks stand between the offset and that end of its line.
[[nodiscard]] bool starts_line(std::string_view text, Offset offset);
[[nodiscard]] bool ends_line(std::string_view text, Offset offset);

struct Skimmed {
  Offset stop;  // the closing bracket, or where the search gave up
  bool closed;
};

/// Looks for the partner of the `(` or `{` at `opener`, minding strings and comments. It gives up
/// at the `=` of a definition, which no brackets hold, so a missing partner costs one statement.
[[nodiscard]] Skimmed skim_brackets(std::string_view text, Offset opener);

/// The `}` that closes the function's body which opens at `opener`, unless a fault in the body
/// could make the parser see it elsewhere.
[[nodiscard]] std::optional<Offset> end_of_body(std::string_view text, Offset opener);

}  // namespace graph::llvm
