#include "passes/code_tokens.h"

#include <algorithm>

namespace graph {
namespace {

/// Makes one token of those that a mention covers: a C++ callee in GIMPLE has several.
void pick_out(std::vector<CodeToken>& tokens, const Mention& mention, CodeToken::Kind kind) {
  const auto first = std::partition_point(
      tokens.begin(), tokens.end(),
      [&](const CodeToken& token) { return token.span.end <= mention.span.begin; });
  const auto last = std::find_if(first, tokens.end(), [&](const CodeToken& token) {
    return token.span.begin >= mention.span.end;
  });
  if (mention.span.empty() || first == last) return;
  first->span.end = (last - 1)->span.end;
  first->kind = kind;
  first->name = mention.name;
  tokens.erase(first + 1, last);
}

/// Plain for a constant, which the scanner can tell by its spelling.
CodeToken::Kind kind_of(const Operand& operand) {
  using enum CodeToken::Kind;
  if (operand.kind == OperandKind::local) return value;
  if (operand.kind == OperandKind::global) return global;
  if (operand.kind == OperandKind::label) return label;
  return operand.kind == OperandKind::foreign_label ? literal : plain;
}

}  // namespace

std::vector<CodeToken> tokens_of(const Module& module, const Function& function,
                                 const Instruction& instruction, StringPool& pool) {
  std::vector<CodeToken> tokens = module.notation.scan(module.text, instruction.span, pool);
  for (const Mention& result : function.definitions[instruction.results])
    pick_out(tokens, result, CodeToken::Kind::value);
  for (const Operand& operand : function.operands_of(instruction))
    if (const CodeToken::Kind kind = kind_of(operand); kind != CodeToken::Kind::plain)
      pick_out(tokens, operand.mention, kind);

  const auto opcode = std::find_if(tokens.begin(), tokens.end(), [&](const CodeToken& token) {
    return token.kind == CodeToken::Kind::plain &&
           slice(module.text, token.span) == module.opcodes[instruction.opcode];
  });
  if (opcode != tokens.end()) opcode->kind = CodeToken::Kind::opcode;
  return tokens;
}

std::vector<CodeToken> header_tokens(const Module& module, const Function& function,
                                     StringPool& pool) {
  std::vector<CodeToken> tokens = module.notation.scan(module.text, function.header, pool);
  for (const Mention& parameter : function.definitions[function.parameters])
    pick_out(tokens, parameter, CodeToken::Kind::value);
  return tokens;
}

}  // namespace graph
