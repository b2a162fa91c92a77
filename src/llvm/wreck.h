#pragma once

#include <bitset>
#include <string_view>
#include <vector>

#include "llvm/scanner.h"

namespace graph::llvm {

/// A statement, header or top-level entity that has a syntax error, scanned once more.
struct Wreck {
  std::string_view text;  // the whole source
  bool in_function = false;
  std::vector<Token> tokens;
  Token next;    // the first token that is no part of it
  Token found;   // where the parser stopped: one of `tokens`, or `next`
  Token before;  // the token before `found`; END if there is none
  std::bitset<Parser::YYNTOKENS> expected;
  bool follows_complete = false;  // all before `found` is sound, so `found` is a surplus

  [[nodiscard]] std::string_view text_of(Token token) const { return slice(text, token.span); }
  /// The scanner cuts `for.cond` at the dot and `%1st` after the 1, but the writer meant one word.
  [[nodiscard]] Span whole_word(Token token) const {
    const bool cut = !token.span.empty() && is_name_character(text[token.span.end - 1]);
    return {token.span.begin, cut ? end_of_name(text, token.span.end) : token.span.end};
  }
  [[nodiscard]] bool expects(TokenKind kind) const {
    return expected[static_cast<std::size_t>(kind)];
  }
  [[nodiscard]] Span span() const { return {tokens.front().span.begin, tokens.back().span.end}; }
};

[[nodiscard]] inline bool is_word(Token token) {
  return token.kind == Tok::WORD || token.kind == Tok::MISSPELT;
}

/// Whether the wreck starts with a label that lacks its colon, or that has a `%`.
[[nodiscard]] bool starts_with_bad_label(const Wreck&);

/// Says what is wrong in the words of someone who writes IR, and places it where the fix goes.
/// `before_names_a_type` tells whether the token before the error is the name of a defined type.
[[nodiscard]] Diagnostic explain(const Wreck&, bool before_names_a_type);

}  // namespace graph::llvm
