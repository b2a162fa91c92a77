#include "llvm/salvage.h"

#include <algorithm>

#include "llvm/words.h"

namespace graph::llvm {
namespace {

Opcode guess_opcode(const Wreck& wreck) {
  // Where a function is on one line, the wreck runs on to the terminator.
  for (const Token token : wreck.tokens)
    if (const Opcode opcode = opcode_named(wreck.text_of(token));
        info(opcode).ends_block && opcode != Opcode::unwind)
      return opcode;
  for (const Token token : wreck.tokens) {
    if (is_one_of(token, {Tok::LOCAL_DEFINITION, Tok::TAIL, Tok::VOLATILE})) continue;
    const std::string_view word = wreck.text_of(token);
    return opcode_named(is_word(token) ? suggest_opcode(word) : std::string(word));
  }
  return Opcode::invalid;
}

/// Whether an instruction with no name takes a number.
bool seems_to_yield(const Wreck& wreck, Opcode opcode) {
  if (opcode == Opcode::call || opcode == Opcode::invoke || opcode == Opcode::callbr)
    return !wreck.holds(Tok::VOID);
  return opcode != Opcode::invalid && opcode != Opcode::store && opcode != Opcode::fence &&
         !info(opcode).ends_block;
}

void salvage_jumps(const Wreck& wreck, Opcode opcode, Builder& builder) {
  const auto& tokens = wreck.tokens;
  bool past_condition = !wreck.holds(Tok::COMMA) && !wreck.holds(Tok::SIMPLE_TYPE);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    past_condition = past_condition || tokens[i].kind == Tok::COMMA;
    if (!is_one_of(tokens[i], {Tok::LOCAL_NAME, Tok::WORD})) continue;
    // After its condition a br has nothing but labels, whatever word stands before them.
    const bool ends_operand =
        i + 1 == tokens.size() || is_one_of(tokens[i + 1], {Tok::COMMA, Tok::ATTACHMENT_COMMA});
    if (tokens[i - 1].kind == Tok::LABEL ||
        (opcode == Opcode::br && past_condition && ends_operand))
      builder.successor(wreck.whole_word(tokens[i]), EdgeKind::plain);
  }
}

/// In `define i32 main()` the word before the first parenthesis stands in for the name.
std::size_t find_name(const Wreck& wreck) {
  if (wreck.function_name) return *wreck.function_name;
  const auto open = std::find_if(wreck.tokens.begin() + 1, wreck.tokens.end(),
                                 [](Token token) { return token.kind == Tok::OPEN_PAREN; });
  return static_cast<std::size_t>(open - wreck.tokens.begin()) - 1;
}

}  // namespace

void salvage_instruction(const Wreck& wreck, Builder& builder) {
  const Opcode opcode = guess_opcode(wreck);
  if (opcode == Opcode::invalid || info(opcode).ends_block) salvage_jumps(wreck, opcode, builder);
  const Token first = wreck.tokens[0];
  const bool named = is_one_of(first, {Tok::LOCAL_DEFINITION, Tok::LOCAL_NAME}) ||
                     (is_word(first) && wreck.text_after(first.span).starts_with('='));
  const Type result = named || seems_to_yield(wreck, opcode) ? unknown_type : void_type;
  builder.broken_instruction(named ? first.span : Span::at(first.span.begin), {opcode, result},
                             wreck.span());
}

void salvage_header(const Wreck& wreck, Builder& builder) {
  const auto& tokens = wreck.tokens;
  const std::size_t name = find_name(wreck);
  const bool usable = is_one_of(tokens[name], {Tok::GLOBAL_NAME, Tok::LOCAL_NAME, Tok::WORD});
  builder.header(usable ? tokens[name].span : Span::at(tokens[0].span.end), unknown_type, {});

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
