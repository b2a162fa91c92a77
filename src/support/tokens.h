#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "support/span.h"
#include "support/text.h"

// What the small grammars share. Their scanners list a text's tokens first, so that code can look
// ahead and repair the list before the parser sees it.
namespace graph {

struct Token {
  int kind = 0;  // one of the parser's token kinds; 0 is the end of the file
  Span span;

  template <class... Kinds>
  [[nodiscard]] bool is(Kinds... kinds) const {
    return ((kind == kinds) || ...);
  }
};

/// Hands out a list whose last token is the end of the file.
class TokenStream {
 public:
  explicit TokenStream(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  int next(Span& span) {
    taken_ = std::min(taken_ + 1, tokens_.size());
    span = current().span;
    return current().kind;
  }

  /// The token that was handed out last, and the one before it.
  [[nodiscard]] const Token& current() const { return tokens_[taken_ - 1]; }
  [[nodiscard]] Token previous() const { return taken_ > 1 ? tokens_[taken_ - 2] : Token{}; }

 private:
  std::vector<Token> tokens_;
  std::size_t taken_ = 0;
};

/// The tokens that a bison parser could have taken in place of a wrong one.
template <class Parser>
[[nodiscard]] auto expected_kinds(const typename Parser::context& context) {
  std::vector<typename Parser::symbol_kind_type> kinds(Parser::YYNTOKENS);
  kinds.resize(static_cast<std::size_t>(context.expected_tokens(kinds.data(), Parser::YYNTOKENS)));
  return kinds;
}

template <class Parser>
[[nodiscard]] bool expects(const typename Parser::context& context,
                           typename Parser::symbol_kind_type kind) {
  const auto kinds = expected_kinds<Parser>(context);
  return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
}

/// "A, B or C" for those tokens; empty if they are too many to be of help.
template <class Parser>
[[nodiscard]] std::string expected_tokens(const typename Parser::context& context) {
  const auto kinds = expected_kinds<Parser>(context);
  constexpr std::size_t most = 4;
  if (kinds.size() > most) return "";
  std::vector<std::string> names;
  names.reserve(kinds.size());
  for (const auto kind : kinds) {
    // An alias with a space in it describes a token, and an alias without a space is the token's
    // text.
    const std::string name = Parser::symbol_name(kind);
    names.push_back(name.find(' ') == std::string::npos ? quote(name) : name);
  }
  return alternatives(names);
}

}  // namespace graph
