#include "bril/parse.h"

#include "bril/json/parse.h"
#include "bril/text/parse.h"
#include "bril/text/tokens.h"
#include "support/foreign_text.h"
#include "support/source.h"

namespace graph::bril {
namespace {

std::string_view after_blanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\f\r\n"), text.size()));
}

}  // namespace

bool is_json(std::string_view text) {
  text = after_blanks(text);
  if (!text.starts_with('{')) return false;
  text = after_blanks(text.substr(1));
  return text.empty() || text[0] == '"' || text[0] == '\'' || after_blanks(text.substr(1)).empty();
}

bool looks_like_bril(std::string_view text) {
  if (after_blanks(text).starts_with('{')) return true;
  while ((text = after_blanks(text)).starts_with('#'))
    text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  constexpr std::size_t sample = 4096;
  std::vector<Token> start = scan(text.substr(0, sample));
  start.resize(3);
  const std::string_view first = slice(text, start[0].span);
  return (start[0].is(Tok::FUNCTION) &&
          start[1].is(Tok::OPEN_BRACE, Tok::OPEN_PAREN, Tok::COLON)) ||
         (first == "from" && start[1].is(Tok::PATH)) ||
         (first == "struct" && start[2].is(Tok::EQUALS));
}

Parsed parse(std::string_view text) { return parse_with({}, text); }

Parsed parse_with(const ParseOptions& options, std::string_view text) {
  if (auto message = diagnose_binary(text)) return {{}, refusal(*message)};
  if (after_blanks(text).starts_with('{')) return parse_json(text);
  Parsed parsed = parse_text(text, options);
  if (!parsed.diagnostics.has_errors() || !is_json(text.substr(text.find("\n{") + 1)))
    return parsed;
  return {{},
          refusal("there is other text before the JSON; does a pass print its messages on "
                  "standard output?")};
}

}  // namespace graph::bril
