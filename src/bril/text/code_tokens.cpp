#include "bril/text/code_tokens.h"

#include "bril/text/tokens.h"
#include "support/text.h"

namespace graph::bril {

std::vector<CodeToken> scan_code(std::string_view text, Span code, StringPool& /*pool*/) {
  using enum CodeToken::Kind;
  std::vector<CodeToken> tokens;
  bool is_in_type = false;
  for (const Token& token : scan(slice(text, code))) {
    if (token.span.empty()) continue;
    const Span span = {code.begin + token.span.begin, code.begin + token.span.end};
    const std::string_view word = slice(text, span);
    is_in_type = is_in_type && !token.is(Tok::EQUALS);
    if (token.is(Tok::LABEL))
      tokens.push_back({span, label, Name(word.substr(1))});
    else if (token.is(Tok::INTEGER, Tok::REAL, Tok::CHARACTER) ||
             contains("true false nullptr", word))
      tokens.push_back({span, literal});
    else
      tokens.push_back({span, is_in_type ? type : plain});
    is_in_type = is_in_type || token.is(Tok::COLON);
  }
  return tokens;
}

}  // namespace graph::bril
