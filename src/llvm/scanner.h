#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "llvm/skim.h"
#include "parser.h"
#include "support/diagnostics.h"

namespace graph::llvm {

using Tok = Parser::token;
using TokenKind = Parser::token_kind_type;

struct Token {
  TokenKind kind = Tok::END;
  Span span;
};

/// Makes tokens of one piece of a text. The rules are in lexer.l.
class Scanner {
 public:
  /// Spans count from the start of `text`, not of the piece.
  Scanner(std::string_view text, Span piece, Diagnostics& diagnostics);
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;
  ~Scanner();

  TokenKind next(Meaning& meaning, Span& span) {
    if (!injected_) return match(meaning, span, flex_);
    span = injected_->span;
    return std::exchange(injected_, std::nullopt)->kind;
  }

  Token next();

  /// Goes on from another place in the piece.
  void seek(Offset offset);

  /// Has a token that is not in the text come next.
  void inject(Token token) { injected_ = token; }

  /// Has the partner of the bracket just read come next, or else UNCLOSED.
  void skim(Span opener);

  /// The latest string that holds a line break: legal, but more often a lost quote.
  [[nodiscard]] Span last_multiline_string() const { return multiline_string_; }

 private:
  void start_flex();
  TokenKind match(Meaning& meaning, Span& span, void* yyscanner);

  [[nodiscard]] Offset offset_of(const char* place) const {
    return base_ + static_cast<Offset>(place - buffer_.data());
  }
  [[nodiscard]] char at(Offset offset) const {
    return offset < text_.size() ? text_[offset] : '\0';
  }

  /// Nearly always one space or none lies between tokens.
  [[nodiscard]] Offset next_token_after(Offset end) const {
    const Offset start = at(end) == ' ' ? end + 1 : end;
    return at(start) > ' ' && at(start) != ';' && at(start) != '/' ? start
                                                                   : skip_trivia(text_, start);
  }

  TokenKind name(Span span, TokenKind use, TokenKind definition) {
    const Offset next = next_token_after(span.end);
    if (at(next) != '=') return use;
    seek(next + 1);
    return definition;
  }

  [[nodiscard]] TokenKind comma(Span span) const {
    const Offset next = next_token_after(span.end);
    const bool attaches = at(next) == '!' && !is_digit(at(next + 1)) &&
                          (is_name_character(at(next + 1)) || at(next + 1) == '\\');
    return attaches ? Tok::ATTACHMENT_COMMA : Tok::COMMA;
  }

  // Each of these finishes a token whose start a rule has matched.
  TokenKind extend(Span& span, Offset end, TokenKind kind);
  bool finish_string(Span& span);
  TokenKind quoted_name(Span& span, TokenKind use, TokenKind definition);
  TokenKind string_or_label(Span& span);
  TokenKind bracketed(Span& span, Offset opener, TokenKind kind);
  TokenKind metadata_name(Span& span);
  TokenKind bare_exclamation(Span& span);
  TokenKind debug_record(Span& span);
  [[nodiscard]] TokenKind word(Span span) const;
  TokenKind first_of_run(Meaning& meaning, Span& span);
  void skip_comment(Span opener);
  bool skip_foreign_blank(Span& span);

  std::optional<Offset> find_partner(Offset opener);

  std::string_view text_;     // up to the end of the piece
  Offset base_;               // where the piece starts
  std::vector<char> buffer_;  // a copy of the piece, because flex writes into what it scans
  Diagnostics& diagnostics_;
  void* flex_ = nullptr;
  std::optional<Token> injected_;
  Span multiline_string_;
  Span unclosed_;              // from the last bracket with no partner to where the search ended
  Offset reported_up_to_ = 0;  // recovery scans some text twice, but must report it once
};

}  // namespace graph::llvm
