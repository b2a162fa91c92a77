#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "llvm/syntax/builder.h"
#include "llvm/syntax/scanner.h"

namespace graph::llvm {

/// A statement, header or top-level entity that has a syntax error, scanned once more.
struct ErrorContext {
  std::string_view text;  // the whole source
  Place place = Place::top_level;
  std::vector<Token> tokens;  // never empty
  Token next;                 // the first token that is no part of it
  Token found;                // where the parser stopped: one of `tokens`, or `next`
  std::size_t accepted = 0;   // how many of the tokens come before `found`
  std::bitset<Parser::YYNTOKENS> expected;
  std::optional<std::size_t> function_name;  // the token of `@f(`, if this looks like a header
  bool follows_complete = false;             // all before `found` is sound, so `found` is a surplus
  bool before_names_a_type = false;  // the token before `found` is a type that the module defines

  [[nodiscard]] bool in_function() const { return place != Place::top_level; }
  [[nodiscard]] std::string_view text_of(Token token) const { return slice(text, token.span); }
  [[nodiscard]] Span span() const { return {tokens.front().span.begin, tokens.back().span.end}; }
  [[nodiscard]] bool expects(TokenKind kind) const {
    return expected[static_cast<std::size_t>(kind)];
  }

  /// The token so many steps before `found`; END if there is none.
  [[nodiscard]] Token before(std::size_t steps = 1) const {
    return steps <= accepted ? tokens[accepted - steps] : Token{};
  }

  [[nodiscard]] bool holds(TokenKind) const;

  /// The statement ended too soon: what the parser found belongs to the next one.
  [[nodiscard]] bool is_cut_short() const {
    return accepted == tokens.size() && next.kind != Tok::OPEN_BRACE;
  }

  /// The scanner cuts `for.cond` at the dot and `%1st` after the 1, but the writer meant one word.
  [[nodiscard]] Span whole_word(Token) const;
  [[nodiscard]] std::string_view text_after(Span) const;
  [[nodiscard]] std::string describe_found() const;

  struct BadLabel {
    Span name;
    Offset end;  // after its colon, if it has one
  };

  /// The label that the broken statement starts with, if it is one that lacks its colon or has more
  /// than its name. Only the first token need have been scanned.
  [[nodiscard]] std::optional<BadLabel> bad_label() const;
};

[[nodiscard]] bool is_one_of(Token, std::initializer_list<TokenKind>);

/// Whether the token starts a top-level entity and can do nothing else, or is the end.
[[nodiscard]] bool starts_entity(Token);

[[nodiscard]] inline bool is_word(Token token) {
  return is_one_of(token, {Tok::WORD, Tok::MISSPELT});
}

[[nodiscard]] inline Diagnostic syntax_error(Span span, std::string message,
                                             std::string_view kind = "syntax") {
  return {Severity::error, kind, span, std::move(message)};
}

/// Recognises the mistakes that people and young compilers often make, and says what was meant.
[[nodiscard]] std::optional<Diagnostic> explain_common_error(const ErrorContext&);

/// Says what the grammar expected, for any broken statement.
[[nodiscard]] Diagnostic explain_expectation(const ErrorContext&);

}  // namespace graph::llvm
