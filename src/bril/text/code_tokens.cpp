#include "bril/text/code_tokens.h"

#include <fmt/core.h>

#include <cstdlib>

#include "bril/text/tokens.h"
#include "support/text.h"

namespace graph::bril {
namespace {

/// A `float` may be written as `1`, `1.0` or `1e0`, and an `int` as `1` or `+01`.
Name usual_number(const Token& token, std::string_view written, bool is_float, StringPool& pool) {
  if (token.is(Tok::REAL) || is_float) {
    const double value = std::strtod(std::string(written).c_str(), nullptr);
    // An integer has no negative zero.
    return Name(pool.keep(fmt::format("{}", token.is(Tok::INTEGER) && value == 0 ? 0.0 : value)));
  }
  const std::size_t first = written.find_first_not_of("+-0");
  if (first == std::string_view::npos) return Name(std::string_view("0"));
  const std::string_view digits = written.substr(first);
  return Name(written[0] == '-' ? pool.keep("-" + std::string(digits)) : digits);
}

}  // namespace

std::vector<CodeToken> scan_code(std::string_view text, Span code, StringPool& pool) {
  using enum CodeToken::Kind;
  const std::vector<Token> scanned = scan(slice(text, code));
  std::vector<CodeToken> tokens;
  tokens.reserve(scanned.size());
  bool is_in_type = false;
  bool is_float = false;
  for (const Token& token : scanned) {
    if (token.span.empty()) continue;
    const Span span = {code.begin + token.span.begin, code.begin + token.span.end};
    const std::string_view word = slice(text, span);
    is_in_type = is_in_type && !token.is(Tok::EQUALS, Tok::SEMICOLON);
    is_float = is_float || (is_in_type && word == "float");
    if (token.is(Tok::LABEL))
      tokens.push_back({span, label, Name(word.substr(1))});
    else if (token.is(Tok::INTEGER, Tok::REAL))
      tokens.push_back({span, literal, usual_number(token, word, is_float, pool)});
    else if (token.is(Tok::CHARACTER) || word == "true" || word == "false" || word == "nullptr")
      tokens.push_back({span, literal});
    else
      tokens.push_back(is_in_type ? CodeToken{span, type, Name(word)} : CodeToken{span});
    is_in_type = is_in_type || token.is(Tok::COLON);
  }
  return tokens;
}

}  // namespace graph::bril
