#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "llvm/syntax/skim.h"
#include "llvm/syntax/statement_cache.h"
#include "parser.h"
#include "support/diagnostics.h"

namespace graph::llvm {

using Tok = Parser::token;
using TokenKind = Parser::token_kind_type;

struct Token {
  TokenKind kind = Tok::END;
  Span span;
};

/// No compiler nests brackets anywhere near this deep.
inline constexpr std::uint32_t max_nesting = 10'000;

/// Thrown at the bracket that passes that limit.
struct TooDeep {
  Span bracket;
};

/// Makes tokens of one piece of a text. The rules are in lexer.l.
class Scanner {
 public:
  /// Spans count from the start of `text`, not of the piece. With a cache, a line that it knows
  /// gives one token, such as KNOWN_STATEMENT, which is empty.
  Scanner(std::string_view text, Span piece, Diagnostics& diagnostics,
          const StatementCache* = nullptr);
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;
  ~Scanner();

  TokenKind next(SemanticValue& value, Span& span) {
    if (!injected_) return match(value, span, flex_);
    span = injected_->span;
    return std::exchange(injected_, std::nullopt)->kind;
  }

  /// For text that the parser does not get.
  Token next() {
    SemanticValue value;
    Token token;
    nesting_ = 0;  // brackets that an error left open are forgotten
    token.kind = next(value, token.span);
    return token;
  }

  /// From here on METADATA_NODE and DEBUG_RECORD end before their bracket, and the rest follows.
  void open_nodes() { opens_nodes_ = true; }

  /// Goes on from another place in the piece.
  void seek(Offset);

  [[nodiscard]] Offset end_of_piece() const { return static_cast<Offset>(text_.size()); }

  /// Has a token that is not in the text come next.
  void inject(Token token) { injected_ = token; }

  /// Has the partner of the bracket just read come next, or else UNCLOSED.
  void skim(Span opener);

  /// Has the partner of the function's `{` just read come next, if there is no doubt which it is.
  bool skip_body(Span opener);

  /// From here on a type's name that stands before a local name gives the token `label`.
  void take_for_label(Span name) { label_types_.insert(slice(text_, name)); }
  [[nodiscard]] bool has_label_types() const { return !label_types_.empty(); }

  /// Empty if there is none so far.
  [[nodiscard]] Span first_block_comment() const { return block_comment_; }

  /// The latest string that holds a line break: legal, but more often a lost quote.
  [[nodiscard]] Span last_multiline_string() const { return multiline_string_; }

  /// For flex alone. Copies more of the text to `place`, and returns how many bytes that were. The
  /// buffer holds an unfinished token before that place.
  int fill(char* buffer, char* place, int room);

 private:
  void start_flex();
  TokenKind match(SemanticValue& value, Span& span, void* yyscanner);

  [[nodiscard]] Offset offset_of(const char* place) const {
    return copied_.begin + static_cast<Offset>(place - buffer_);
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
    if (at(next) != '=')
      return label_types_.empty() || !is_label_type(span, next) ? use : Tok::LABEL;
    seek(next + 1);
    return definition;
  }

  TokenKind long_name(Span& span, TokenKind use, TokenKind definition) {
    extend(span, end_of_name(text_, span.end), use);
    return name(span, use, definition);
  }

  [[nodiscard]] TokenKind comma(Span span) const {
    const Offset next = next_token_after(span.end);
    const bool attaches = at(next) == '!' && !is_digit(at(next + 1)) &&
                          (is_name_character(at(next + 1)) || at(next + 1) == '\\');
    return attaches ? Tok::ATTACHMENT_COMMA : Tok::COMMA;
  }

  TokenKind open(Span bracket, TokenKind kind) {
    if (++nesting_ > max_nesting) throw TooDeep{bracket};
    return kind;
  }

  TokenKind close(TokenKind kind) {
    nesting_ -= nesting_ > 0 ? 1 : 0;
    return kind;
  }

  TokenKind extend(Span& span, Offset end, TokenKind kind) {
    span.end = end;
    seek(end);
    return kind;
  }

  [[nodiscard]] bool is_label_type(Span name, Offset next) const;

  /// The token for the line that starts here, if the cache knows it; else END.
  [[nodiscard]] TokenKind known_line(Offset start) const;

  // Each of these finishes a token whose start a rule has matched.
  bool finish_string(Span& span);
  TokenKind quoted_name(Span& span, TokenKind use, TokenKind definition);
  TokenKind string_or_label(Span& span);
  TokenKind bracketed(Span& span, Offset opener, TokenKind kind);
  TokenKind metadata_name(Span& span);
  TokenKind bare_exclamation(Span& span);
  TokenKind debug_record(Span& span);
  [[nodiscard]] TokenKind word(Span span) const;
  TokenKind first_of_run(SemanticValue& value, Span& span);
  void skip_comment(Span opener);
  bool skip_foreign_blank(Span& span);

  std::optional<Offset> find_partner(Offset opener);

  static constexpr int chunk_size = 384;

  std::string_view text_;  // up to the end of the piece
  Span copied_;            // the part of the text that flex's buffer holds
  char* buffer_ = nullptr;
  Diagnostics& diagnostics_;
  const StatementCache* cache_;
  std::uint32_t nesting_ = 0;
  bool opens_nodes_ = false;
  void* flex_ = nullptr;
  std::optional<Token> injected_;
  std::set<std::string_view> label_types_;
  Span block_comment_;
  Span multiline_string_;
  Span unclosed_;              // from the last bracket with no partner to where the search ended
  Offset reported_up_to_ = 0;  // recovery scans some text twice, but must report it once
};

/// Every token in a span, with nothing skimmed. The `=` of a definition is a token of its own.
[[nodiscard]] std::vector<Token> tokenize(std::string_view text, Span);

}  // namespace graph::llvm
