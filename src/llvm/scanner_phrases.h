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
  at = phrases::common_attributes(at);
  const char* const end = *at == ' ' ? phrases::value(at + 1) : nullptr;
  // Before a parenthesis the name is a function's, and the type its result's.
  if (end == nullptr || end[*end == ' ' ? 1 : 0] == '(') {
    if (at == type_end) return Tok::SIMPLE_TYPE;
    meaning.type = type;
    return extend(span, offset_of(at), Tok::ATTRIBUTED_TYPE);
  }

  meaning.phrase = {type, offset_of(at + 1)};
  end_at(span, end);
  if (at != type_end) return at[1] == '%' ? Tok::LOCAL_ARGUMENT : Tok::CONSTANT_ARGUMENT;
  return at[1] == '%' ? Tok::TYPED_LOCAL : Tok::TYPED_CONSTANT;
}

inline TokenKind Scanner::comma(Span& span) {
  const char* const end = is_hasty() ? phrases::attachments(place_of(span.begin)) : nullptr;
  return end != nullptr ? extend(span, offset_of(end), Tok::ATTACHMENTS) : plain_comma(span);
}

inline bool Scanner::may_join_operands(Span opcode) const {
  return joining_ == Joining::instructions && at(opcode.end) == ' ' && opcode.end >= tried_up_to_;
}

inline TokenKind Scanner::only_opcode(Span& span, Token opcode) {
  tried_up_to_ = span.end;  // or else a line of many instructions would take quadratic time
  span = opcode.span;
  seek(span.end);
  return opcode.kind;
}

inline TokenKind Scanner::plain_instruction(Span& span, Token opcode) {
  const bool is_attached = at(span.end - 1) == '!';
  const char* const code_end = place_of(span.end - (is_attached ? 3 : 1));
  const char* const end = is_attached ? phrases::attachments(code_end) : code_end;
  if (end == nullptr || !is_line_end(*end)) return only_opcode(span, opcode);
  span = {opcode.span.begin, offset_of(code_end)};
  move_to(end);
  return Tok::PLAIN_INSTRUCTION;
}

}  // namespace graph::llvm
