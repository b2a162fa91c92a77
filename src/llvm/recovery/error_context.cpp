#include "llvm/recovery/error_context.h"

#include <algorithm>

#include "llvm/words.h"

namespace graph::llvm {

bool is_one_of(Token token, std::initializer_list<TokenKind> kinds) {
  return std::find(kinds.begin(), kinds.end(), token.kind) != kinds.end();
}

bool starts_entity(Token token) {
  return is_one_of(token, {Tok::DEFINE, Tok::DECLARE, Tok::GLOBAL_DEFINITION, Tok::ATTRIBUTES,
                           Tok::COMDAT_DEFINITION, Tok::METADATA_DEFINITION, Tok::SOURCE_FILENAME,
                           Tok::MODULE, Tok::SUMMARY_ID, Tok::END});
}

bool ErrorContext::holds(TokenKind kind) const {
  return std::any_of(tokens.begin(), tokens.end(), [&](Token token) { return token.kind == kind; });
}

Span ErrorContext::whole_word(Token token) const {
  const bool cut = !token.span.empty() && is_name_character(text[token.span.end - 1]);
  return {token.span.begin, cut ? end_of_name(text, token.span.end) : token.span.end};
}

std::string_view ErrorContext::text_after(Span span) const {
  return text.substr(skip_trivia(text, span.end));
}

std::string ErrorContext::describe_found() const {
  return found.kind == Tok::END ? "the end of the file" : quote(text_of(found));
}

std::optional<ErrorContext::BadLabel> ErrorContext::bad_label() const {
  const Token first = tokens[0];
  const bool bare = is_word(first) || first.kind == Tok::INTEGER;
  const bool marked = is_one_of(first, {Tok::LOCAL_NAME, Tok::GLOBAL_NAME, Tok::LABEL});
  if (!in_function() || !(bare || marked)) return std::nullopt;

  Span name = whole_word(first);
  if (first.kind == Tok::LABEL) {
    const Offset begin = skip_trivia(text, first.span.end);
    name = {begin, end_of_name(text, text_after(first.span).starts_with('%') ? begin + 1 : begin)};
  }
  const std::string_view rest = text_after(name);
  if (rest.starts_with(':') && !rest.starts_with(":=") && !name.empty())
    return BadLabel{name, skip_trivia(text, name.end) + 1};
  if (!bare || !ends_line(text, name.end)) return std::nullopt;

  // A lone word could also be an instruction, but not where only a label makes sense.
  const bool unindented = name.begin == 0 || is_line_end(text[name.begin - 1]);
  const bool plausible =
      place == Place::after_terminator ||
      ((unindented || place == Place::body_start) && !is_misspelt_keyword(slice(text, name)));
  return plausible ? std::optional(BadLabel{name, name.end}) : std::nullopt;
}

}  // namespace graph::llvm
