#include "llvm/metadata_nodes.h"

#include <algorithm>

#include "llvm/syntax/skim.h"

namespace graph::llvm {
namespace {

/// The `!` of a number, a string or a list is a token of its own.
std::string_view after_exclamation(std::string_view value) {
  return value.starts_with('!') ? value.substr(skip_trivia(value, 1)) : std::string_view();
}

bool opens_node(char c) { return c == '(' || c == '{'; }

/// Just after the brackets that open at `opener`, or else the end of the search for their end.
Offset end_of_brackets(std::string_view text, Offset opener) {
  const auto [stop, closed] = skim_brackets(text, opener);
  return closed ? stop + 1 : stop;
}

/// Steps over what may lead up to a node's bracket, such as `= distinct !DILocation`.
std::optional<Offset> find_opener(std::string_view node) {
  for (Offset at = 0; (at = skip_trivia(node, at)) < node.size();) {
    if (opens_node(node[at])) return at;
    if (node[at] != '=' && node[at] != '!' && !is_letter(node[at])) break;
    at = is_letter(node[at]) ? end_of_name(node, at) : at + 1;
  }
  return std::nullopt;
}

/// An integer type ends at its last digit, since `i32-1` is legal.
Offset end_of_head(std::string_view list, Offset at) {
  if (!is_letter(list[at])) return at;
  Offset end = at + 1;
  while (list[at] == 'i' && end < list.size() && is_digit(list[end])) ++end;
  if (end > at + 1) return end;
  end = end_of_name(list, at);
  return list.substr(end).starts_with(':') ? end + 1 : end;
}

/// Just after the last token before the next comma of the list itself.
Offset end_of_value(std::string_view list, Offset end) {
  for (Offset at = end; at < list.size() && list[at] != ','; at = skip_trivia(list, end))
    end =
        opens_node(list[at]) ? end_of_brackets(list, at) : std::max(at + 1, end_of_word(list, at));
  return end;
}

/// Just after the node, or the node's number, whose `!` is at `at`.
Offset end_of_reference(std::string_view text, Offset at) {
  const Offset name_end = end_of_name(text, skip_trivia(text, at + 1));
  const Offset next = skip_trivia(text, name_end);
  return next < text.size() && opens_node(text[next]) ? end_of_brackets(text, next) : name_end;
}

}  // namespace

MetadataNodes::MetadataNodes(const Draft& draft)
    : text_(draft.module.text), definitions_(draft.metadata_definitions.size()) {
  for (const Mention& node : draft.metadata_definitions) definitions_.add(node.name, node.span.end);
}

std::string_view MetadataNodes::resolve(std::string_view reference) const {
  if (!is_node_number(reference)) return reference;
  const Offset body = definitions_.find(Name(leading_number(after_exclamation(reference))));
  return body == no_id<Offset> ? std::string_view() : text_.substr(body);
}

std::string_view MetadataNodes::attachment(Offset end, std::string_view kind) const {
  while (text_.substr(end = skip_trivia(text_, end)).starts_with(',')) {
    const Offset name = skip_trivia(text_, end + 1);
    if (!text_.substr(name).starts_with('!')) break;
    const Offset name_end = end_of_name(text_, name + 1);
    const Offset value = skip_trivia(text_, name_end);
    if (!text_.substr(value).starts_with('!')) break;
    if (slice(text_, {name, name_end}) == kind) return text_.substr(value);
    end = end_of_reference(text_, value);
  }
  return {};
}

NodeOperands operands_of(std::string_view node) {
  const std::optional<Offset> opener = find_opener(node);
  if (!opener) return {};
  const auto [stop, closed] = skim_brackets(node, *opener);
  if (!closed) return {};
  const std::string_view list = node.substr(0, stop);
  NodeOperands operands;
  for (Offset at = *opener; (at = skip_trivia(list, at + 1)) < stop;) {
    const Span head = {at, end_of_head(list, at)};
    const Offset start = skip_trivia(list, head.end);
    const Span value = {start, end_of_value(list, start)};
    operands.push_back({slice(list, head), slice(list, value)});
    at = skip_trivia(list, value.end);
  }
  return operands;
}

std::string_view field(const NodeOperands& operands, std::string_view key) {
  for (const NodeOperand& operand : operands)
    if (operand.head == key) return operand.value;
  return {};
}

bool is_node_number(std::string_view value) {
  const std::string_view number = after_exclamation(value);
  return !number.empty() && is_digit(number[0]);
}

std::string_view quoted_part(std::string_view value) {
  if (value.starts_with('!')) value = after_exclamation(value);
  return value.size() > 1 && value.starts_with('"') ? value : std::string_view();
}

}  // namespace graph::llvm
