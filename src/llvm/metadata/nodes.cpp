#include "llvm/metadata/nodes.h"

#include "llvm/notation.h"
#include "llvm/syntax/scanner.h"

namespace graph::llvm {
namespace {

/// The `!` of a number, a string or a list may have blanks after it.
Offset after_exclamation(std::string_view text, Offset at) {
  return text[at] == '!' ? skip_trivia(text, at + 1) : at;
}

NodeOperand::Kind operand_kind_of(TokenKind kind) {
  if (kind == Tok::METADATA_ID) return NodeOperand::Kind::node_number;
  if (kind == Tok::METADATA_NODE) return NodeOperand::Kind::node;
  return kind == Tok::STRING || kind == Tok::METADATA_STRING ? NodeOperand::Kind::string
                                                             : NodeOperand::Kind::other;
}

/// Passes over the start of a definition.
Token first_token_of_node(Scanner& scanner) {
  Token token = scanner.next();
  while (token.kind == Tok::EQUALS || token.kind == Tok::DISTINCT || token.kind == Tok::METADATA)
    token = scanner.next();
  return token;
}

/// Reads the operands of a node, from just after its opening bracket.
NodeOperands read_operands(std::string_view text, Scanner& scanner, Offset closing_bracket) {
  constexpr std::size_t usual_count = 12;
  NodeOperands operands;
  operands.reserve(usual_count);
  bool starts_operand = true;
  for (Token token; (token = scanner.next()).span.begin < closing_bracket;) {
    const bool is_first = std::exchange(
        starts_operand, token.kind == Tok::COMMA || token.kind == Tok::ATTACHMENT_COMMA);
    if (is_first) operands.emplace_back();
    if (starts_operand) continue;
    NodeOperand& operand = operands.back();
    if (is_first && (token.kind == Tok::BLOCK_LABEL || token.kind == Tok::SIMPLE_TYPE ||
                     token.kind == Tok::METADATA)) {
      operand.head = slice(text, token.span);
      if (token.kind == Tok::SIMPLE_TYPE && operand.head[0] == 'i')
        operand.bits = leading_number(operand.head.substr(1));
    } else if (operand.value.empty()) {
      operand.value = token.span;
      operand.kind = operand_kind_of(token.kind);
    } else {
      operand.value.end = token.span.end;
    }
    // The commas of a constant expression are not the node's own.
    if (token.kind == Tok::OPEN_PAREN || token.kind == Tok::OPEN_BRACE) scanner.skim(token.span);
  }
  return operands;
}

std::uint32_t count_in_order(const std::vector<MetadataDefinition>& nodes) {
  std::uint32_t count = 0;
  while (count < nodes.size() && nodes[count].mention.name == Name(count)) ++count;
  return count;
}

}  // namespace

MetadataNodes::MetadataNodes(ParsedModule& parsed)
    : parsed_(parsed),
      in_order_(count_in_order(parsed.metadata)),
      numbers_(parsed.metadata.size() - in_order_) {
  for (std::uint32_t index = in_order_; index < parsed.metadata.size(); ++index)
    numbers_.add(parsed.metadata[index].mention.name, index);
}

Span MetadataNodes::resolve(Span reference) const {
  if (!text(reference).starts_with('!')) return reference;
  const std::string_view number =
      text({after_exclamation(parsed_.module.text, reference.begin), reference.end});
  if (!is_number(number)) return reference;
  std::uint32_t index = leading_number(number);
  if (index >= in_order_) index = numbers_.find(Name(index));
  return index == no_id<std::uint32_t> ? Span{} : parsed_.metadata[index].node;
}

Span MetadataNodes::body_of(Span reference) const {
  Diagnostics reported_before;
  Scanner scanner(parsed_.module.text, resolve(reference), reported_before);
  const Token token = first_token_of_node(scanner);
  return token.kind == Tok::METADATA_NODE ? token.span : Span{};
}

NodeOperands MetadataNodes::operands_of(Span node) const {
  if (node.empty()) return {};
  const std::string_view whole = parsed_.module.text;
  Diagnostics reported_before;
  Scanner scanner(whole, node, reported_before);
  const Token token = first_token_of_node(scanner);
  if (token.kind != Tok::METADATA_NODE) return {};
  scanner.seek(skip_trivia(whole, end_of_name(whole, token.span.begin + 1)) + 1);
  return read_operands(whole, scanner, token.span.end - 1);
}

std::string_view MetadataNodes::string_in(const NodeOperand& operand) const {
  if (operand.kind != NodeOperand::Kind::string) return {};
  const Offset quote = after_exclamation(parsed_.module.text, operand.value.begin);
  const std::lock_guard lock(strings_mutex_);
  return parse_name(text({quote, operand.value.end}), parsed_.module.strings).text();
}

NodeOperand field(const NodeOperands& operands, std::string_view key) {
  for (const NodeOperand& operand : operands)
    if (operand.head == key) return operand;
  return {};
}

}  // namespace graph::llvm
