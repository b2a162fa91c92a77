#include "llvm/syntax/skim.h"

#include <algorithm>

namespace graph::llvm {
namespace {

Offset size_of(std::string_view text) { return static_cast<Offset>(text.size()); }

template <class Test>
Offset find_from(std::string_view text, Offset from, Test test) {
  return from + static_cast<Offset>(find_byte(text.substr(from), test));
}

/// Sets each bit that has an odd number of set bits at or below it.
std::uint64_t running_parity(std::uint64_t bits) {
#pragma GCC unroll 6
  for (unsigned distance = 1; distance < 64; distance *= 2) bits ^= bits << distance;
  return bits;
}

/// The first byte from `from` on that passes the test and is in no string, or else the text's end.
/// Debug information is full of short strings. So instead of stopping at each quote, this marks the
/// bytes that follow an odd number of quotes, as Langdale and Lemire do for JSON (2019).
template <class Test>
Offset find_outside_strings(std::string_view text, Offset from, Test test) {
  constexpr unsigned window_size = 64;
  std::uint64_t in_string = 0;
  for (; from + window_size <= text.size(); from += window_size) {
    std::uint64_t quotes = 0;
    std::uint64_t hits = 0;
#pragma GCC unroll 4
    for (unsigned at = 0; at < window_size; at += block_size) {
      const ByteBlock bytes = block_at(&text[from + at]);
      quotes |= std::uint64_t{bits_of(bytes == '"')} << at;
      hits |= std::uint64_t{bits_of(test(bytes))} << at;
    }
    in_string = running_parity(quotes ^ in_string >> (window_size - 1));
    if ((hits &= ~in_string) != 0) return from + static_cast<Offset>(std::countr_zero(hits));
  }
  for (bool is_quoted = in_string >> (window_size - 1) != 0; from < text.size(); ++from) {
    is_quoted = is_quoted != (text[from] == '"');
    if (!is_quoted && test(static_cast<unsigned char>(text[from])) != 0) break;
  }
  return from;
}

std::optional<Offset> after(std::string_view text, std::string_view mark, Offset from) {
  const std::size_t found = mark.size() == 1 ? text.find(mark[0], from) : text.find(mark, from);
  if (found == std::string_view::npos) return std::nullopt;
  return static_cast<Offset>(found + mark.size());
}

/// Where the comment that starts at `at` ends; `at` itself if none does.
Offset skip_comment(std::string_view text, Offset at) {
  if (text[at] == ';') return end_of_line(text, at);
  if (text[at] == '/' && text.substr(at, 2) == "/*")
    return end_of_comment(text, at + 2).value_or(size_of(text));
  return at;
}

/// Tells the `=` of `%x = ...` or `!0 = ...` from that of `"key"="value"` or `align=4`.
bool follows_a_name(std::string_view text, Offset equals) {
  Offset at = equals;
  while (at > 0 && is_blank(text[at - 1])) --at;
  while (at > 0 && is_name_character(text[at - 1])) --at;
  return at > 0 && std::string_view("%@!#^").find(text[at - 1]) != std::string_view::npos;
}

}  // namespace

Offset end_of_line(std::string_view text, Offset from) {
  return from >= text.size() ? size_of(text)
                             : from + static_cast<Offset>(find_line_end(text.substr(from)));
}

Offset end_of_name(std::string_view text, Offset from) {
  if (from >= text.size()) return from;
  return find_from(text, from, [](auto c, auto) { return are_name_characters(c) == 0; });
}

std::optional<Offset> end_of_string(std::string_view text, Offset from) {
  return after(text, "\"", from);  // \" is no escape in LLVM
}

Offset end_of_word(std::string_view text, Offset from) {
  if (from >= text.size() || text[from] != '"') return end_of_name(text, from);
  return end_of_string(text, from + 1).value_or(static_cast<Offset>(text.size()));
}

std::optional<Offset> end_of_comment(std::string_view text, Offset from) {
  return after(text, "*/", from);
}

Offset skip_trivia(std::string_view text, Offset from) {
  while (from < text.size()) {
    const Offset next = is_blank(text[from]) ? from + 1 : skip_comment(text, from);
    if (next == from) break;
    from = next;
  }
  return from;
}

bool starts_line(std::string_view text, Offset offset) {
  for (; offset > 0 && !is_line_end(text[offset - 1]); --offset)
    if (!is_blank(text[offset - 1])) return false;
  return true;
}

bool ends_line(std::string_view text, Offset offset) {
  for (; offset < text.size() && !is_line_end(text[offset]) && text[offset] != ';'; ++offset)
    if (!is_blank(text[offset])) return false;
  return true;
}

Skimmed skim_brackets(std::string_view text, Offset opener) {
  const char open = text[opener];
  const char close = open == '(' ? ')' : '}';
  const Offset end = size_of(text);
  Offset depth = 1;
  const auto matters = [=](auto c) {
    return (c == static_cast<unsigned char>(open)) | (c == static_cast<unsigned char>(close)) |
           (c == ';') | (c == '/') | (c == '=');
  };
  for (Offset at = opener + 1; (at = find_outside_strings(text, at, matters)) < end;) {
    const char c = text[at];
    if (c == open) ++depth;
    if (c == close && --depth == 0) return {at, true};
    if (c == '=' && follows_a_name(text, at)) return {at, false};
    at = std::max(at + 1, skip_comment(text, at));
  }
  return {end, false};
}

std::optional<Offset> end_of_body(std::string_view text, Offset opener) {
  // "fi" stands for `define`, a sign that the brace is missing.
  const auto matters = [](auto c, auto before) {
    return (c == '{') | (c == '}') | (c == '"') | (c == ';') | (c == '/') |
           ((c == 'i') & (before == 'f'));
  };
  Offset depth = 1;
  for (Offset at = opener + 1; (at = find_from(text, at, matters)) < text.size();) {
    const char c = text[at];
    if (c == '{') ++depth;
    if (c == '}' && is_line_end(text[at - 1])) return depth == 1 ? std::optional(at) : std::nullopt;
    if (c == '/' || (c == '}' && --depth == 0)) break;
    if (c == 'i' && text.substr(at - 3).starts_with("define") && !is_name_character(text[at - 4]))
      break;
    if (c == '"') {
      at = find_from(text, at + 1, [](auto in, auto) { return (in == '"') | (in < ' '); });
      if (!text.substr(at).starts_with('"')) break;
    }
    at = c == ';' ? end_of_line(text, at) : at + 1;
  }
  return std::nullopt;
}

}  // namespace graph::llvm
