#include "passes/code_tokens.h"

#include <algorithm>

namespace graph {
namespace {

/// Makes one token of those that a mention covers: a C++ callee in GIMPLE has several.
void pick_out(std::vector<CodeToken>& tokens, const Mention& mention, Scope scope) {
  const auto first = std::partition_point(
      tokens.begin(), tokens.end(),
      [&](const CodeToken& token) { return token.span.end <= mention.span.begin; });
  const auto last = std::find_if(first, tokens.end(), [&](const CodeToken& token) {
    return token.span.begin >= mention.span.end;
  });
  if (mention.span.empty() || first == last) return;
  first->span.end = (last - 1)->span.end;
  first->kind = scope == Scope::global ? CodeToken::Kind::global : CodeToken::Kind::value;
  if (scope == Scope::label) first->kind = CodeToken::Kind::label;
  // A scanner's own name for a value is the finer one: `i_3`, where the operand is the variable
  // `i`.
  if (scope != Scope::local || first->name.empty()) first->name = mention.name;
  tokens.erase(first + 1, last);
}

}  // namespace

std::vector<CodeToken> tokens_of(const Module& module, const Function& function,
                                 const Instruction& instruction, StringPool& pool) {
  std::vector<CodeToken> tokens =
      module.notation.scan(module.text, instruction.span, function, pool);
  for (const Operand& operand : function.operands[instruction.operands])
    pick_out(tokens, operand.mention, operand.scope);
  const auto is_result = [&](const Operand& operand) {
    return operand.mention.span.begin == instruction.result.span.begin;
  };
  const auto operands = function.operands[instruction.operands];
  if (std::none_of(operands.begin(), operands.end(), is_result))
    pick_out(tokens, instruction.result, Scope::local);

  const auto opcode = std::find_if(tokens.begin(), tokens.end(), [&](const CodeToken& token) {
    return token.kind == CodeToken::Kind::plain &&
           slice(module.text, token.span) == module.opcodes[instruction.opcode];
  });
  if (opcode != tokens.end()) opcode->kind = CodeToken::Kind::opcode;
  return tokens;
}

std::vector<CodeToken> header_tokens(const Module& module, const Function& function,
                                     StringPool& pool) {
  std::vector<CodeToken> tokens =
      module.notation.scan(module.text, function.header, function, pool);
  for (const Mention& parameter : function.parameters) pick_out(tokens, parameter, Scope::local);
  return tokens;
}

}  // namespace graph
