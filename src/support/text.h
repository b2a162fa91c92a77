#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace graph {

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
[[nodiscard]] constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
[[nodiscard]] bool is_number(std::string_view text);

/// The digits that a text starts with; 0 if there are none, or too many.
[[nodiscard]] std::uint32_t leading_number(std::string_view text);

/// Words with one space between them.
using WordList = std::string_view;

[[nodiscard]] bool contains(WordList, std::string_view word);

/// Removes the first word from a list, and returns it. It is empty if the list is.
std::string_view take_word(WordList&);

[[nodiscard]] std::vector<std::string_view> split_words(WordList);

/// The parts between commas, the empty ones too.
[[nodiscard]] std::vector<std::string_view> split_at_commas(std::string_view list);

/// The text without the spaces at its ends.
[[nodiscard]] std::string_view trim(std::string_view text);

/// A number that is not negative, to three digits, or to its last whole one if it has more.
[[nodiscard]] std::string rounded(double number);

/// The shortest spelling that reads back as the same number, and as a real one: `1.0`, `1e-07`.
[[nodiscard]] std::string shortest_real(double);
[[nodiscard]] std::string shortest_real(float);

[[nodiscard]] std::string lower_case(std::string_view text);

/// What follows the last dot of a file's name, in lower case.
[[nodiscard]] std::string extension_of(std::string_view path);

struct Character {
  char32_t code;
  std::size_t size;  // 0 where the bytes are not UTF-8
};

/// The UTF-8 character at the start of a text that is not empty.
[[nodiscard]] Character first_character(std::string_view text);

/// The bytes of a Unicode scalar value.
[[nodiscard]] std::string to_utf8(char32_t code);

/// The size of the first character, or 0 if it is unsafe to show: not UTF-8, a control character,
/// one that XML forbids, or one that reorders the text around it.
[[nodiscard]] std::size_t printable_size(std::string_view text);

/// The two hex digits of a byte.
[[nodiscard]] std::string hex_byte(char byte);

/// The text with each unsafe byte written as `\XX`, which is also how LLVM spells it.
[[nodiscard]] std::string printable(std::string_view text);

/// The reverse of that. Only `\\` and `\XX` are escapes; any other backslash stands for itself.
[[nodiscard]] std::string unescape_bytes(std::string_view text);

/// The nearest offset, at or before `offset`, that does not split a UTF-8 character.
[[nodiscard]] std::size_t character_start(std::string_view text, std::size_t offset);

/// The number of characters in a printable text.
[[nodiscard]] std::size_t width_of(std::string_view text);

/// The text in single quotes, for a message; a long one is cut short.
[[nodiscard]] std::string quote(std::string_view text);

/// "A", "A or B", "A, B or C".
[[nodiscard]] std::string alternatives(std::span<const std::string> names);

/// "1 file", "2 files".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// FNV-1a. Unlike std::hash, it is the same in every build.
[[nodiscard]] std::uint32_t stable_hash(std::string_view text);

}  // namespace graph
