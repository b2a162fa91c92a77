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

inline TokenKind Scanner::label(Span& span) {
  const char* at = place_of(span.end);
  const char* const end = is_hasty() && phrases::take(at, " %") ? phrases::name(at) : nullptr;
  if (end == nullptr) return Tok::LABEL;
  span.begin = span.end + 1;
  end_at(span, end);
  return Tok::TARGET_NAME;
}

inline TokenKind Scanner::comma(Meaning& meaning, Span& span) {
  if (!is_hasty()) return plain_comma(span);
  const char* const at = place_of(span.begin);
  if (const char* const end = phrases::attachments(at))
    return extend(span, offset_of(end), Tok::ATTACHMENTS);
  const char* const middle = phrases::target(at);
  const char* const end = middle != nullptr ? phrases::target(middle) : nullptr;
  if (end == nullptr || !(is_line_end(*end) || phrases::attachments(end) != nullptr)) return plain_comma(span);
  constexpr Offset before_name = sizeof ", label";
  meaning.targets = {{span.begin + before_name, offset_of(middle)}, {offset_of(middle) + before_name, offset_of(end)}};
  return extend(span, offset_of(end), Tok::BOTH_TARGETS);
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
  const char* const code_end = place_of(span.end - (is_line_end(at(span.end - 1)) ? 1 : 3));
  const char* const end = *code_end == ',' ? phrases::attachments(code_end) : code_end;
  if (end == nullptr || !is_line_end(*end)) return only_opcode(span, opcode);
  span = {opcode.span.begin, offset_of(code_end)};
  move_to(end);
  return Tok::PLAIN_INSTRUCTION;
}

}  // namespace graph::llvm
