#include "mir/notation.h"

#include <algorithm>

#include "mir/tokens.h"
#include "support/text.h"

namespace graph::mir {
namespace {

Name number_or_text(std::string_view name) {
  constexpr std::size_t safe_digits = 9;
  return is_number(name) && name.size() <= safe_digits ? Name(leading_number(name)) : Name(name);
}

CodeToken::Kind kind_of(const Token& token, std::string_view text) {
  using enum CodeToken::Kind;
  if (token.is(Tok::VIRTUAL)) return value;
  if (token.is(Tok::BLOCK_NAME)) return label;
  if (token.is(Tok::NUMBER, Tok::STRING)) return literal;
  // The numbers of metadata and of temporary labels shift whenever another is added before them.
  const bool is_serial =
      (token.is(Tok::METADATA) && (is_number(text.substr(1)) || text[0] == '<')) ||
      (token.is(Tok::MC_SYMBOL) && text.find("Ltmp") != std::string_view::npos);
  if (is_serial) return aside;
  return token.is(Tok::GLOBAL) ? global : plain;
}

/// Makes a token of what follows the name in the last one, which is such as `%3.sub_32bit:gr64`. A
/// dump gives the class of a register at only some of its uses, so that counts only in a result.
void split_off_suffix(std::vector<CodeToken>& tokens, std::string_view spelling, bool is_result) {
  const std::size_t start = spelling.find_first_of(end_of_register);
  if (start == std::string_view::npos) return;
  const std::string_view suffix = spelling.substr(start);
  const std::string_view counted =
      is_result ? suffix : suffix.substr(0, suffix.find_first_of(": \t"));
  Span& name = tokens.back().span;
  const Span span = {name.begin + static_cast<Offset>(start), name.end};
  name.end = span.begin;
  tokens.push_back(
      {span, counted.empty() ? CodeToken::Kind::aside : CodeToken::Kind::literal, Name(counted)});
}

/// Debug info has the form `, debug-location !7`, with no comma if there is no operand before it.
void set_debug_info_aside(std::vector<CodeToken>& tokens, std::string_view text) {
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (!contains("debug-location debug-instr-number", slice(text, tokens[at].span))) continue;
    tokens[at].kind = tokens[at + 1].kind = CodeToken::Kind::aside;
    if (slice(text, tokens[at - 1].span) == ",") tokens[at - 1].kind = CodeToken::Kind::aside;
  }
}

}  // namespace

Name name_of_register(std::string_view token) {
  token = token.substr(0, token.find_first_of(end_of_register));
  return token.starts_with('%') ? number_or_text(token.substr(1)) : Name(token);
}

Name name_of_block(std::string_view token) {
  return Name(leading_number(token.substr(token.find("bb.") + 3)));
}

Name name_of_symbol(std::string_view token, StringPool& pool) {
  constexpr std::string_view mc_symbol = "<mcsymbol ";
  const std::string_view name =
      token.starts_with(mc_symbol)
          ? token.substr(mc_symbol.size(), token.size() - mc_symbol.size() - 1)
          : token.substr(1);
  if (name.size() < 2 || !name.starts_with('"'))
    return name.empty() ? Name() : number_or_text(name);
  return Name(pool.keep(unescape_bytes(name.substr(1, name.size() - 2))));
}

std::string spell(Name name, Scope scope) {
  if (scope == Scope::label) return "%bb." + name.str();
  if (scope == Scope::global) return "@" + name.str();
  return name.text().starts_with('$') ? name.str() : "%" + name.str();
}

std::vector<CodeToken> scan_code(std::string_view text, Span code, StringPool& pool) {
  std::vector<CodeToken> tokens;
  bool is_in_results = slice(text, code).find(" = ") != std::string_view::npos;
  bool is_flagged_as_result = false;
  for (const Token& token : scan_instruction(slice(text, code))) {
    if (token.span.empty() || token.is(Tok::NEWLINE)) continue;
    const Span span = {code.begin + token.span.begin, code.begin + token.span.end};
    const std::string_view spelling = slice(text, span);
    CodeToken& added = tokens.emplace_back(CodeToken{span, kind_of(token, spelling)});
    is_in_results = is_in_results && !token.is(Tok::EQUALS);
    is_flagged_as_result = token.is(Tok::DEF) || (is_flagged_as_result && !token.is(Tok::COMMA));
    if (token.is(Tok::GLOBAL)) added.name = name_of_symbol(spelling, pool);
    if (token.is(Tok::BLOCK_NAME)) added.name = name_of_block(spelling);
    if (!token.is(Tok::VIRTUAL)) continue;
    added.name = name_of_register(spelling);
    split_off_suffix(tokens, spelling, is_in_results || is_flagged_as_result);
  }
  set_debug_info_aside(tokens, text);
  return tokens;
}

}  // namespace graph::mir
