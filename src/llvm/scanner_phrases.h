// The Scanner's actions for the commonest tokens. Only lexer.l includes them, to have them inlined.
#pragma once

#include "llvm/phrases.h"
#include "llvm/scanner.h"

namespace graph::llvm {

inline TokenKind Scanner::whole_name(Span& span, TokenKind use, TokenKind definition) {
  end_at(span, phrases::name(place_of(span.begin + 1)));
  return name(span, use, definition);
}

inline TokenKind Scanner::type(Meaning& meaning, Span& span, Type type) {
  meaning.type = type;
  if (!is_hasty()) return Tok::SIMPLE_TYPE;
  const char* at = place_of(span.end);
  for (; *at == '*'; ++at) type = pointer_to(type);
  if (*at != ' ') return Tok::SIMPLE_TYPE;
  const char* const type_end = at;
  if (is_letter(at[1])) at = phrases::common_attributes(at);
  const char* const end = *at == ' ' ? phrases::value(at + 1) : nullptr;
  // Before a parenthesis the name is a function's, and the type its result's.
  if (end == nullptr || end[*end == ' ' ? 1 : 0] == '(') return Tok::SIMPLE_TYPE;

  meaning.phrase = {type, offset_of(at + 1)};
  end_at(span, end);
  if (at != type_end) return at[1] == '%' ? Tok::LOCAL_ARGUMENT : Tok::CONSTANT_ARGUMENT;
  return at[1] == '%' ? Tok::TYPED_LOCAL : Tok::TYPED_CONSTANT;
}

inline TokenKind Scanner::comma(Span& span) {
  if (is_hasty()) {
    const char* const at = place_of(span.end);
    if (const char* const end = phrases::alignment(at))
      return extend(span, offset_of(end), Tok::ALIGNMENT);
    if (const char* const end = phrases::attachments(at))
      return extend(span, offset_of(end), Tok::ATTACHMENTS);
  }
  return plain_comma(span);
}

inline TokenKind Scanner::open_square(Span& span) {
  const char* const end = is_hasty() ? phrases::phi_entry(place_of(span.end)) : nullptr;
  return end != nullptr ? extend(span, offset_of(end), Tok::PHI_ENTRY) : open(span, Tok::OPEN_SQUARE);
}

inline void Scanner::skip_common_flags(Span& span) {
  if (is_hasty()) end_at(span, phrases::common_flags(place_of(span.end)));
}

}  // namespace graph::llvm
