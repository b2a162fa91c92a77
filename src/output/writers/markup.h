#pragma once

#include <string>
#include <string_view>

#include "support/byte_search.h"

namespace graph {

/// Whether append_as_text would leave the text as it is.
[[nodiscard]] inline bool is_plain_in_markup(std::string_view text) {
  return !holds_byte(
      text, [](auto c, auto) { return (c == '<') | (c == '>') | (c == '&') | (c == '"'); });
}

/// Appends a printable text so that it stays text in XML or HTML, between tags or double quotes.
inline void append_as_text(std::string& out, std::string_view text) {
  if (is_plain_in_markup(text)) {
    out += text;
    return;
  }
  for (const char c : text) {
    if (c == '<' || c == '>')
      out += c == '<' ? "&lt;" : "&gt;";
    else if (c == '&' || c == '"')
      out += c == '&' ? "&amp;" : "&quot;";
    else
      out += c;
  }
}

}  // namespace graph
