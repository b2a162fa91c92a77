// The Scanner's actions for the commonest tokens, which the hasty pass joins with those that
// follow. Only lexer.l includes them, to have them inlined.
#pragma once

#include "llvm/syntax/phrases.h"
#include "llvm/syntax/scanner.h"

namespace graph::llvm {

inline void Scanner::skip_usual_trivia(const char* start) {
  Cursor cursor(start + (*start == ' ' ? 1 : 0));
  if (*cursor.at() == '\n' || *cursor.at() == ' ') cursor.skip_spaces();
  if (*cursor.at() == ';')
    cursor = Cursor(place_of(end_of_line(text_, offset_of(cursor.at())))).skip_spaces();
  move_to(cursor.at());
}

inline TokenKind Scanner::whole_name(Span& span, TokenKind use, TokenKind definition) {
  Cursor cursor(place_of(span.begin + 1));
  cursor.name();
  end_at(span, cursor.at());
  return name(span, use, definition);
}

inline TokenKind Scanner::type(SemanticValue& value, Span& span, Type type) {
  value.type = type;
  if (!joins()) return Tok::SIMPLE_TYPE;
  Cursor cursor(place_of(span.end));
  while (cursor.take("*")) type = pointer_to(type);
  const char* const type_end = cursor.at();
  cursor.skip_attributes();
  const char* const gap = cursor.at();

  // Before a parenthesis the name is a function's, and the type its result's.
  if (!cursor.take(" ") || !cursor.value() || !cursor.ends_token() || cursor.take("(") ||
      cursor.take(" (")) {
    if (gap == type_end) return Tok::SIMPLE_TYPE;
    value.type = type;
    return join(span, gap, Tok::ATTRIBUTED_TYPE);
  }
  value.phrase = {type, offset_of(gap + 1)};
  end_at(span, cursor.at());
  if (gap != type_end) return gap[1] == '%' ? Tok::LOCAL_ARGUMENT : Tok::CONSTANT_ARGUMENT;
  return gap[1] == '%' ? Tok::TYPED_LOCAL : Tok::TYPED_CONSTANT;
}

inline TokenKind Scanner::label(Span& span) {
  Cursor cursor(place_of(span.end));
  if (!joins() || !cursor.take(" %") || !cursor.name()) return Tok::LABEL;
  span.begin = span.end + 1;
  return join(span, cursor.at(), Tok::TARGET_NAME);
}

inline bool ends_instruction(Cursor& cursor) {
  cursor.skip_attachments();
  return is_line_end(*cursor.at());
}

inline TokenKind Scanner::comma(SemanticValue& value, Span& span) {
  if (!joins()) return plain_comma(span);
  Cursor cursor(place_of(span.begin));
  cursor.skip_attachments();
  if (offset_of(cursor.at()) > span.begin) return join(span, cursor.at(), Tok::ATTACHMENTS);

  if (!cursor.target()) return plain_comma(span);
  const Offset middle = offset_of(cursor.at());
  if (!cursor.target()) return plain_comma(span);
  const char* const end = cursor.at();
  if (!ends_instruction(cursor)) return plain_comma(span);
  constexpr Offset before_name = sizeof ", label";
  value.targets = {{span.begin + before_name, middle}, {middle + before_name, offset_of(end)}};
  return join(span, end, Tok::BOTH_TARGETS);
}

inline TokenKind Scanner::open_paren(Span& span) {
  // In a body, a name that touches a parenthesis is a callee.
  if (joining_ == Joining::operands && nesting_ == 1 && span.begin == name_end_)
    if (Cursor cursor(place_of(span.end)); cursor.arguments())
      return join(span, cursor.at(), Tok::ARGUMENTS);
  return open(span, Tok::OPEN_PAREN);
}

template <bool (Cursor::*operands)()>
TokenKind Scanner::instruction(Span& span, TokenKind opcode) {
  Cursor cursor(place_of(span.end));
  if (joining_ != Joining::operands || !(cursor.*operands)()) return opcode;
  const Offset end = offset_of(cursor.at());
  if (!ends_instruction(cursor)) return opcode;
  span.end = end;
  move_to(cursor.at());
  return Tok::PLAIN_INSTRUCTION;
}

}  // namespace graph::llvm
