#include "llvm/recovery/partial_statements.h"

#include <algorithm>

#include "llvm/words.h"

namespace graph::llvm {
namespace {

Opcode guess_opcode(const ErrorContext& context) {
  // Where a function is on one line, the broken statement runs on to the terminator.
  for (const Token token : context.tokens)
    if (const Opcode opcode = opcode_named(context.text_of(token));
        info(opcode).is_terminator && opcode != Opcode::unwind)
      return opcode;
  for (const Token token : context.tokens) {
    if (is_one_of(token, {Tok::LOCAL_DEFINITION, Tok::TAIL, Tok::VOLATILE})) continue;
    const std::string_view word = context.text_of(token);
    return opcode_named(is_word(token) ? suggest_opcode(word) : std::string(word));
  }
  return Opcode::invalid;
}

/// Whether an instruction with no name takes a number.
bool seems_to_yield(const ErrorContext& context, Opcode opcode) {
  const Yields yields = info(opcode).yields;
  return yields == Yields::by_callee ? !context.holds(Tok::VOID) : yields != Yields::nothing;
}

void recover_jumps(const ErrorContext& context, Opcode opcode, Builder& builder) {
  const auto& tokens = context.tokens;
  bool past_condition = !context.holds(Tok::COMMA) && !context.holds(Tok::SIMPLE_TYPE);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    past_condition = past_condition || tokens[i].kind == Tok::COMMA;
    if (!is_one_of(tokens[i], {Tok::LOCAL_NAME, Tok::WORD})) continue;
    // After its condition a br has nothing but labels, whatever word stands before them.
    const bool ends_operand =
        i + 1 == tokens.size() || is_one_of(tokens[i + 1], {Tok::COMMA, Tok::ATTACHMENT_COMMA});
    if (tokens[i - 1].kind == Tok::LABEL ||
        (opcode == Opcode::br && past_condition && ends_operand))
      builder.successor(context.whole_word(tokens[i]), EdgeKind::plain);
  }
}

/// In `define i32 main()` the word before the first parenthesis stands in for the name.
std::size_t find_name(const ErrorContext& context) {
  if (context.function_name) return *context.function_name;
  const auto open = std::find_if(context.tokens.begin() + 1, context.tokens.end(),
                                 [](Token token) { return token.kind == Tok::OPEN_PAREN; });
  return static_cast<std::size_t>(open - context.tokens.begin()) - 1;
}

}  // namespace

void recover_instruction(const ErrorContext& context, Builder& builder) {
  const Opcode opcode = guess_opcode(context);
  if (opcode == Opcode::invalid || info(opcode).is_terminator)
    recover_jumps(context, opcode, builder);
  const Token first = context.tokens[0];
  const bool named = is_one_of(first, {Tok::LOCAL_DEFINITION, Tok::LOCAL_NAME}) ||
                     (is_word(first) && context.text_after(first.span).starts_with('='));
  builder.broken_instruction(named ? first.span : Span::at(first.span.begin), opcode,
                             named || seems_to_yield(context, opcode), context.span());
}

void recover_header(const ErrorContext& context, Builder& builder) {
  const auto& tokens = context.tokens;
  const std::size_t name = find_name(context);
  const bool usable = is_one_of(tokens[name], {Tok::GLOBAL_NAME, Tok::LOCAL_NAME, Tok::WORD});
  builder.broken_header(usable ? tokens[name].span : Span::at(tokens[0].span.end));

  int depth = 0;
  for (std::size_t i = name + 1; i < tokens.size(); ++i) {
    const Token last = tokens[i - 1];
    if (tokens[i].kind == Tok::LOCAL_NAME && !is_one_of(last, {Tok::OPEN_PAREN, Tok::COMMA}))
      builder.parameter(unknown_type, tokens[i].span);
    const bool ends = depth == 1 && is_one_of(tokens[i], {Tok::COMMA, Tok::CLOSE_PAREN});
    if (ends && is_one_of(last, {Tok::SIMPLE_TYPE, Tok::STAR}))
      builder.parameter(unknown_type, Span::at(last.span.end));
    if (tokens[i].kind == Tok::OPEN_PAREN) ++depth;
    if (tokens[i].kind == Tok::CLOSE_PAREN && --depth == 0) break;
  }
}

}  // namespace graph::llvm
