#include "output/text/json.h"

#include "support/byte_search.h"
#include "support/text.h"

namespace graph {

void Json::token(std::string_view text) {
  if (needs_comma_) out_ += ',';
  out_ += text;
  needs_comma_ = true;
}

Json& Json::key(std::string_view name) {
  token("\"");
  out_ += name;
  out_ += "\":";
  needs_comma_ = false;
  return *this;
}

void Json::string(std::string_view text) {
  token("\"");
  const std::size_t plain = find_byte(
      text, [](auto c, auto) { return (c < ' ') | (c > '~') | (c == '"') | (c == '\\'); });
  out_ += text.substr(0, plain);
  if (plain == text.size()) return out_.push_back('"');
  for (const char c : printable(text.substr(plain))) {
    if (c == '"' || c == '\\') out_ += '\\';
    out_ += c;
  }
  out_ += '"';
}

}  // namespace graph
