#pragma once

#include <string>
#include <string_view>

namespace graph {

/// Appends a printable text so that it stays text in XML or HTML, between tags or double quotes.
inline void append_as_text(std::string& out, std::string_view text) {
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
