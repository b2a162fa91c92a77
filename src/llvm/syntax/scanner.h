#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "llvm/syntax/skim.h"
#include "parser.h"
#include "support/diagnostics.h"

namespace graph::llvm {

class Cursor;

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

/// Which runs of tokens the scanner joins into one; each level includes the ones before it. An
/// error can be explained only with none joined.
enum class Joining : std::uint8_t { none, phrases, metadata, operands };

inline constexpr std::array joined_tokens = {
    Tok::TYPED_LOCAL,       Tok::TYPED_CONSTANT, Tok::LOCAL_ARGUMENT, Tok::CONSTANT_ARGUMENT,
    Tok::ATTRIBUTED_TYPE,   Tok::TARGET_NAME,    Tok::BOTH_TARGETS,   Tok::ARGUMENTS,
    Tok::PLAIN_INSTRUCTION, Tok::ATTACHMENTS,    Tok::METADATA_LINES};

/// Makes tokens of one piece of a text. The rules are in lexer.l.
class Scanner {
 public:
  /// Spans count from the start of `text`, not of the piece.
  Scanner(std::string_view text, Span piece, Diagnostics& diagnostics, Joining = Joining::none);
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;
  ~Scanner();

  TokenKind next(SemanticValue& value, Span& span) {
    if (!injected_) return match(value, span, flex_);
    span = injected_->span;
    return std::exchange(injected_, std::nullopt)->kind;
  }

  /// For recovery, which scans text that the parser does not get.
  Token next();

  /// Goes on from another place in the piece.
  void seek(Offset offset) { move_to(place_of(offset)); }

  /// Has a token that is not in the text come next.
  void inject(Token token) { injected_ = token; }

  /// Has the partner of the bracket just read come next, or else UNCLOSED.
  void skim(Span opener);

  /// Has the partner of the function's `{` just read come next, if there is no doubt which it is.
  bool skip_body(Span opener);

  /// The latest string that holds a line break: legal, but more often a lost quote.
  [[nodiscard]] Span last_multiline_string() const { return multiline_string_; }

 private:
  [[nodiscard]] bool joins() const { return joining_ != Joining::none; }
  void start_flex();
  TokenKind match(SemanticValue& value, Span& span, void* yyscanner);

  [[nodiscard]] Offset offset_of(const char* place) const {
    return base_ + static_cast<Offset>(place - buffer_.data());
  }
  [[nodiscard]] const char* place_of(Offset offset) const {
    return buffer_.data() + (offset - base_);
  }
  [[nodiscard]] char at(Offset offset) const { return *place_of(offset); }
  void move_to(const char* place);
  void skip_usual_trivia(const char* start);

  /// Nearly always one space or none lies between tokens.
  [[nodiscard]] Offset next_token_after(Offset end) const {
    const Offset start = at(end) == ' ' ? end + 1 : end;
    return at(start) > ' ' && at(start) != ';' && at(start) != '/' ? start
                                                                   : skip_trivia(text_, start);
  }

  TokenKind name(Span span, TokenKind use, TokenKind definition) {
    name_end_ = span.end;
    const Offset next = next_token_after(span.end);
    if (at(next) != '=') return use;
    seek(next + 1);
    return definition;
  }

  [[nodiscard]] TokenKind plain_comma(Span span) const {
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

  void end_at(Span& span, const char* end) {
    span.end = offset_of(end);
    move_to(end);
  }

  TokenKind join(Span& span, const char* end, TokenKind kind) {
    end_at(span, end);
    return kind;
  }

  TokenKind extend(Span& span, Offset end, TokenKind kind) {
    return join(span, place_of(end), kind);
  }

  // Each of these finishes a token whose start a rule has matched. The commonest are in
  // scanner_phrases.h.
  TokenKind whole_name(Span& span, TokenKind use, TokenKind definition);
  TokenKind type(SemanticValue& value, Span& span, Type type);
  TokenKind label(Span& span);
  TokenKind comma(SemanticValue& value, Span& span);
  TokenKind open_paren(Span& span);
  template <bool (Cursor::*operands)()>
  TokenKind instruction(Span& span, TokenKind opcode);
  TokenKind metadata_id(Span& span);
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

  std::string_view text_;     // up to the end of the piece
  Offset base_;               // where the piece starts
  std::vector<char> buffer_;  // a copy of the piece, because flex writes into what it scans
  Diagnostics& diagnostics_;
  Joining joining_;
  std::uint32_t nesting_ = 0;
  Offset name_end_ = 0;  // of the latest name
  void* flex_ = nullptr;
  std::optional<Token> injected_;
  Span multiline_string_;
  Span unclosed_;              // from the last bracket with no partner to where the search ended
  Offset reported_up_to_ = 0;  // recovery scans some text twice, but must report it once
};

}  // namespace graph::llvm
