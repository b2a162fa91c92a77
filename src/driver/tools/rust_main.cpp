#include "driver/tools/rust_main.h"

#include <algorithm>
#include <string>

#include "support/text.h"

namespace graph {
namespace {

std::size_t size_through(std::string_view text, std::string_view mark, std::size_t from) {
  return std::min(text.find(mark, from), text.size()) + mark.size();
}

/// Rust's comments nest.
std::size_t size_of_block_comment(std::string_view text) {
  std::size_t at = 2;
  for (std::size_t depth = 1; depth > 0 && at < text.size(); ++at) {
    const std::string_view pair = text.substr(at, 2);
    if (pair != "/*" && pair != "*/") continue;
    pair == "/*" ? ++depth : --depth;
    ++at;
  }
  return at;
}

std::size_t size_of_string(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
  return at + 1;
}

/// The word may be the `r` of a raw string, which ends with as many `#` as it starts with.
std::size_t size_of_word(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && (is_letter(text[size]) || is_digit(text[size]) || text[size] == '_'))
    ++size;
  if (!contains("r br cr", text.substr(0, size))) return size;
  const std::size_t quote = text.find_first_not_of('#', size);
  if (quote == std::string_view::npos || text[quote] != '"') return size;
  return size_through(text, '"' + std::string(quote - size, '#'), quote + 1);
}

/// A comment counts as a token. The size may reach past the end of the text.
std::size_t size_of_token(std::string_view text) {
  if (text.starts_with("//")) return size_through(text, "\n", 2);
  if (text.starts_with("/*")) return size_of_block_comment(text);
  if (text.starts_with('"')) return size_of_string(text);
  // An apostrophe that starts no character starts a lifetime.
  if (text.starts_with("'\\")) return size_through(text, "'", 3);
  if (text.size() > 2 && text[0] == '\'' && text[2] == '\'') return 3;
  return is_letter(text[0]) || text[0] == '_' ? size_of_word(text) : 1;
}

}  // namespace

bool defines_rust_main(std::string_view source) {
  int depth = 0;
  std::string_view previous;
  while (!source.empty()) {
    const std::string_view token = source.substr(0, size_of_token(source));
    source.remove_prefix(token.size());
    if (depth == 0 && previous == "fn" && token == "main") return true;
    if (contains("{ ( [", token)) ++depth;
    if (contains("} ) ]", token)) --depth;
    if (token[0] > ' ' && token[0] != '/') previous = token;
  }
  return false;
}

}  // namespace graph
