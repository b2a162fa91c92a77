#include "llvm/syntax/scanner.h"

#include <algorithm>

#include "llvm/words.h"
#include "support/foreign_text.h"

namespace graph::llvm {
namespace {

/// How much of a run such as `4x`, `i32-1` or `double-1.0` is its first token.
std::size_t first_token_size(std::string_view run) {
  const bool numeric = is_digit(run[0]) || run[0] == '-' || (run[0] == 'i' && is_digit(run[1]));
  if (!numeric) return run.find_first_of("-$.");
  const std::size_t end = run.find_first_not_of("0123456789", 1);
  return run[0] == '-' && end == 1 ? 0 : end;
}

}  // namespace

Scanner::Scanner(std::string_view text, Span piece, Diagnostics& diagnostics,
                 const StatementCache* cache)
    : text_(text.substr(0, piece.end)),
      copied_(Span::at(piece.begin)),
      diagnostics_(diagnostics),
      cache_(cache) {
  start_flex();
}

int Scanner::fill(char* buffer, char* place, int room) {
  // flex scans an unfinished token again from its start, so a long one gets ever larger chunks.
  const auto unfinished = static_cast<int>(place - buffer);
  const int wanted = std::min(room, std::max(chunk_size, unfinished));
  const std::size_t count = text_.copy(place, static_cast<std::size_t>(wanted), copied_.end);
  buffer_ = buffer;
  copied_ = {copied_.end - static_cast<Offset>(unfinished),
             copied_.end + static_cast<Offset>(count)};
  return static_cast<int>(count);
}

void Scanner::skim(Span opener) {
  if (const std::optional<Offset> partner = find_partner(opener.begin))
    seek(*partner);
  else
    inject({Tok::UNCLOSED, opener});
}

std::optional<Offset> Scanner::find_partner(Offset opener) {
  // Searching the same stretch again for each later bracket in it would take quadratic time.
  const bool searched = unclosed_.begin <= opener && opener < unclosed_.end;
  const auto [stop, closed] =
      skim_brackets(searched ? text_.substr(0, end_of_line(text_, opener)) : text_, opener);
  if (closed) return stop;
  if (!searched) unclosed_ = {opener, stop};
  return std::nullopt;
}

bool Scanner::skip_body(Span opener) {
  const std::optional<Offset> end = end_of_body(text_, opener.begin);
  if (end) seek(*end);
  return end.has_value();
}

// Statements stand inside one pair of braces, and entities inside none.
TokenKind Scanner::known_line(Offset start) const {
  if (cache_ == nullptr) return Tok::END;
  const auto knows = [&](LineShape::Extent extent) { return cache_->knows(text_, start, extent); };
  if (nesting_ == 1 && knows(LineShape::Extent::statement)) return Tok::KNOWN_STATEMENT;
  if (nesting_ == 0 && at(start) == '!' && knows(LineShape::Extent::up_to_bracket))
    return Tok::KNOWN_ENTITY;
  if (nesting_ == 0 && at(start) == 'd' && knows(LineShape::Extent::header))
    return Tok::KNOWN_HEADER;
  return Tok::END;
}

// A value of the same name can also stand before a local name, if that starts the next statement.
bool Scanner::is_label_type(Span name, Offset next) const {
  return at(next) == '%' && label_types_.contains(slice(text_, name)) &&
         at(next_token_after(end_of_word(text_, next + 1))) != '=';
}

bool Scanner::finish_string(Span& span) {
  const std::optional<Offset> end = end_of_string(text_, span.end);
  const Offset line_end = end_of_line(text_.substr(0, end.value_or(text_.size())), span.end);
  if (line_end < end.value_or(UINT32_MAX))
    multiline_string_ = {span.end - 1, end.value_or(line_end)};
  extend(span, end.value_or(line_end), Tok::STRING);
  return end.has_value();
}

TokenKind Scanner::quoted_name(Span& span, TokenKind use, TokenKind definition) {
  return finish_string(span) ? name(span, use, definition) : Tok::INVALID;
}

TokenKind Scanner::string_or_label(Span& span) {
  if (!finish_string(span)) return Tok::INVALID;
  return at(span.end) == ':' ? extend(span, span.end + 1, Tok::BLOCK_LABEL) : Tok::STRING;
}

TokenKind Scanner::bracketed(Span& span, Offset opener, TokenKind kind) {
  if (opens_nodes_) return kind;
  if (const std::optional<Offset> partner = find_partner(opener))
    return extend(span, *partner + 1, kind);
  return extend(span, opener + 1, Tok::UNCLOSED);
}

TokenKind Scanner::metadata_name(Span& span) {
  const Offset next = next_token_after(span.end);
  if (at(next) == '(') return bracketed(span, next, Tok::METADATA_NODE);
  return name(span, Tok::METADATA_NAME, Tok::METADATA_DEFINITION);
}

TokenKind Scanner::bare_exclamation(Span& span) {
  Offset next = next_token_after(span.end);
  if (at(next) == '{') return bracketed(span, next, Tok::METADATA_NODE);
  if (at(next) == '"') {
    span.end = next + 1;
    return finish_string(span) ? Tok::METADATA_STRING : Tok::INVALID;
  }
  if (!is_digit(at(next))) return Tok::INVALID;
  while (is_digit(at(next))) ++next;
  extend(span, next, Tok::METADATA_ID);
  return name(span, Tok::METADATA_ID, Tok::METADATA_DEFINITION);
}

TokenKind Scanner::debug_record(Span& span) {
  const Offset next = next_token_after(span.end);
  if (!slice(text_, span).starts_with("#dbg_") || at(next) != '(') return Tok::INVALID;
  return bracketed(span, next, Tok::DEBUG_RECORD);
}

TokenKind Scanner::word(Span span) const {
  if (!starts_line(text_, span.begin)) return Tok::WORD;
  // An unknown word that fills its line from the margin is a label that lacks its colon.
  const std::string_view word = slice(text_, span);
  const bool fills_line =
      (span.begin == 0 || is_line_end(text_[span.begin - 1])) && ends_line(text_, span.end);
  return is_misspelt_keyword(word) || (fills_line && !is_open_word(word)) ? Tok::MISSPELT
                                                                          : Tok::WORD;
}

// Matching the whole run, and giving back what follows the first token, avoids backing up.
// NOLINTNEXTLINE(misc-no-recursion): the first token of a run is no run
TokenKind Scanner::first_of_run(SemanticValue& value, Span& span) {
  constexpr std::size_t longest_run = 256;  // each token of a run scans the rest again
  const std::string_view run = slice(text_, span);
  if (run.size() < 2 || run.size() > longest_run) return Tok::INVALID;
  const std::size_t size = first_token_size(run);
  if (size == 0 || size >= run.size() || (run[size] == '.' && is_digit(run[size - 1])))
    return Tok::INVALID;

  const Offset split = span.begin + static_cast<Offset>(size);
  const TokenKind kind = Scanner(text_, {span.begin, split}, diagnostics_).next(value, span);
  return extend(span, split, kind);
}

void Scanner::skip_comment(Span opener) {
  if (block_comment_.empty()) block_comment_ = opener;
  const std::optional<Offset> end = end_of_comment(text_, opener.end);
  if (!end && opener.begin >= reported_up_to_) {
    diagnostics_.error("syntax", opener, "this comment is never closed; end it with '*/'");
    reported_up_to_ = opener.end;
  }
  seek(end.value_or(static_cast<Offset>(text_.size())));
}

// A foreign blank is an error, but reading it as a space keeps the rest of the line.
bool Scanner::skip_foreign_blank(Span& span) {
  constexpr char32_t byte_order_mark = 0xFEFF;  // where files were joined
  const Character character = first_character(text_.substr(span.begin));
  extend(span, span.begin + std::max<Offset>(1, static_cast<Offset>(character.size)), Tok::INVALID);
  const std::optional<std::string> message = diagnose_blank(character.code);
  if (message && span.begin >= reported_up_to_) {
    diagnostics_.error("foreign-character", span, "{}", *message);
    reported_up_to_ = end_of_line(text_, span.end);
  }
  return message || character.code == byte_order_mark;
}

std::vector<Token> tokenize(std::string_view text, Span span) {
  Diagnostics reported_before;
  Scanner scanner(text, span, reported_before);
  scanner.open_nodes();
  constexpr std::size_t usual_instruction = 32;
  std::vector<Token> tokens;
  tokens.reserve(usual_instruction);
  for (Token token; (token = scanner.next()).kind != Tok::END; scanner.seek(token.span.end))
    tokens.push_back(token);
  return tokens;
}

}  // namespace graph::llvm
