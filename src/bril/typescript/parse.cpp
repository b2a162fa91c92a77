#include "bril/program.h"
#include "bril/typescript/compile.h"
#include "bril/typescript/tokens.h"
#include "support/foreign_text.h"
#include "support/text.h"

namespace graph::bril::typescript {
namespace {

std::string outside_subset(std::string_view word) {
  std::string_view advice;
  if (word == "%") advice = "; for bigints, write a - a / b * b";
  if (word == "[") advice = "; use mem.alloc in place of an array";
  if (word == "?" || word == "switch") advice = "; use 'if'";
  if (word == "do") advice = "; use 'while' or 'for'";
  if (word == "=>") advice = "; declare a named function";
  return fmt::format("{} is outside the subset of TypeScript that compiles to Bril{}", quote(word),
                     advice);
}

std::string invalid_token(std::string_view word, std::string_view rest) {
  if (word.starts_with("/*")) return "this comment is never closed";
  if (is_digit(word[0])) return quote(word) + " is not a number";
  if (word[0] == '"' || word[0] == '\'') return "this string is never closed";
  return word[0] > ' ' && word[0] <= '~' ? "unexpected " + quote(word)
                                         : diagnose_character(rest, "");
}

}  // namespace

void Parser::report_syntax_error(const context& context) const {
  const Token found = tokens.current();
  const std::string_view word = slice(tree.text, found.span);
  const std::string_view previous = slice(tree.text, tokens.previous().span);
  const auto report = [&](std::string_view kind, const std::string& message) {
    diagnostics.error(kind, found.span, "{}", message);
  };
  if (found.is(Tok::STRING) || word == "`") return report("unsupported", "Bril has no strings");
  if (found.is(Tok::UNSUPPORTED) || word == "of")
    return report("unsupported", outside_subset(word));
  if (found.is(Tok::INVALID))
    return report("syntax", invalid_token(word, tree.text.substr(found.span.begin)));
  if (found.is(Tok::ORDER) && previous == ">") return report("unsupported", outside_subset(">>"));

  const auto takes = [&](symbol_kind_type kind) { return expects<Parser>(context, kind); };
  const std::string_view line =
      tree.text.substr(found.span.begin, tree.text.find('\n', found.span.begin) - found.span.begin);
  if (line.find("=>") != std::string_view::npos) return report("unsupported", outside_subset("=>"));
  if (found.is(Tok::COMMA) && takes(symbol_kind::S_PLUS))
    return report("unsupported", outside_subset(","));

  std::string expected = expected_tokens<Parser>(context);
  if (takes(symbol_kind::S_WHILE))
    expected = found.is(Tok::END) ? "'}'" : "a statement";
  else if (takes(symbol_kind::S_BIGINT))
    expected = "a value";
  else if (expected.empty())
    expected = takes(symbol_kind::S_CLOSE_PAREN) ? "')'" : "';'";
  report("syntax", "expected " + expected + (word.empty() ? "" : ", found " + quote(word)));
}

void Parser::error(const Span& span, const std::string& message) {
  diagnostics.error("syntax", span, "{}", message);
}

std::optional<Tree> parse_tree(std::string_view text, Diagnostics& diagnostics) {
  Tree tree{text};
  TokenStream tokens(prepare(scan(text), text));
  if (Parser(tokens, tree, diagnostics).parse() != 0) return std::nullopt;
  for (const Node& node : tree.nodes) {
    if (node.height <= max_nesting) continue;
    diagnostics.error("too-deep", Span::at(node.span.begin),
                      "statements and operators may nest {} deep at most", max_nesting);
    return std::nullopt;
  }
  return tree;
}

bool looks_like_typescript(std::string_view text) {
  constexpr std::size_t sample = 65536;
  std::vector<Token> start = scan(text.substr(0, sample));
  start.resize(3);
  if (start[0].is(Tok::DECLARE)) return start[2].is(Tok::EQUALS, Tok::COLON, Tok::SEMICOLON);
  return start[0].is(Tok::FUNCTION, Tok::IMPORT, Tok::EXPORT, Tok::IF, Tok::FOR, Tok::WHILE) ||
         (start[0].is(Tok::NAME) && start[1].is(Tok::OPEN_PAREN)) ||
         slice(text, start[0].span) == "console";
}

}  // namespace graph::bril::typescript
