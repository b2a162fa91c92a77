#include "llvm/syntax/skim.h"

#include <algorithm>

#include "support/byte_search.h"

namespace graph::llvm {
namespace {

Offset size_of(std::string_view text) { return static_cast<Offset>(text.size()); }

template <class Test>
Offset find_from(std::string_view text, Offset from, Test test) {
  return from + static_cast<Offset>(find_byte(text.substr(from), test));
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
  while (from < text.size() && is_name_character(text[from])) ++from;
  return from;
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
  const auto matters = [=](auto c, auto) {
    return (c == static_cast<unsigned char>(open)) | (c == static_cast<unsigned char>(close)) |
           (c == '"') | (c == ';') | (c == '/') | (c == '=');
  };
  for (Offset at = opener + 1; (at = find_from(text, at, matters)) < end;) {
    const char c = text[at];
    if (c == open) ++depth;
    if (c == close && --depth == 0) return {at, true};
    if (c == '=' && follows_a_name(text, at)) return {at, false};
    at = c == '"' ? end_of_string(text, at + 1).value_or(end)
                  : std::max(at + 1, skip_comment(text, at));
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
