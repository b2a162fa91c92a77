#include "bril/text/parse.h"

#include "bril/text/builder.h"
#include "bril/text/tokens.h"
#include "support/foreign_text.h"
#include "support/source.h"
#include "support/text.h"

namespace graph::bril {
namespace {

Parsed parse_from(int start, std::string_view text) {
  Parsed parsed;
  TokenStream tokens(repair(start, scan(text), text, parsed.diagnostics));
  Builder builder(text, parsed);
  Parser(tokens, builder).parse();
  // The parser gives up where the file ends inside a broken header.
  for (Function& function : parsed.program.functions) {
    if (!function.span.empty()) continue;
    function.span = {function.name.span.begin, static_cast<Offset>(text.size())};
    function.has_broken_header = true;
  }
  parsed.diagnostics.sort();
  return parsed;
}

/// For the mistakes that habits from other languages bring.
std::string_view known_mistake(std::string_view rest, Token found, Token previous,
                               bool among_operands) {
  if (rest.starts_with("//") || rest.starts_with("/*")) return "a comment starts with '#'";
  if (rest.starts_with('\''))
    return R"(a character literal holds one character, or one of \0 \a \b \t \n \v \f \r)";
  if (previous.is(Tok::EQUALS) && found.is(Tok::INTEGER, Tok::REAL))
    return "a literal needs 'const' before it";
  if (!among_operands || previous.is(Tok::INTEGER, Tok::REAL)) return "";
  if (rest.starts_with('"')) return "Bril has no strings";
  if (rest.starts_with(',')) return "operands have spaces between them, not commas";
  if (rest.starts_with('(')) return "operands follow the opcode without parentheses";
  return "";
}

}  // namespace

void Parser::report_syntax_error(const context& context) const {
  const Token found = tokens.current();
  const std::string_view rest = builder.text().substr(found.span.begin);
  Diagnostics& diagnostics = builder.diagnostics();
  if (found.is(Tok::INVALID) && (rest[0] < ' ' || rest[0] > '~')) {
    diagnostics.error("foreign-character", found.span, "{}",
                      diagnose_character(rest, "; names are ASCII"));
    return;
  }
  std::string expected = expected_tokens<Parser>(context);
  const bool among_operands = expected.empty();
  if (const auto mistake = known_mistake(rest, found, tokens.previous(), among_operands);
      !mistake.empty()) {
    diagnostics.error("syntax", found.span, "{}", mistake);
    return;
  }
  if (among_operands) expected = "an operand or ';'";
  if (expects<Parser>(context, symbol_kind::S_STRUCT))
    expected = symbol_name(symbol_kind::S_HEADER);
  if (!among_operands && expects<Parser>(context, symbol_kind::S_LABEL))
    expected = "an instruction or a label";
  if (tokens.previous().is(Tok::EQUALS) && expected == "a name") expected = "an opcode";
  if (tokens.previous().is(Tok::COLON, Tok::OPEN_ANGLE) && expected == "a name")
    expected = "a type";
  diagnostics.error(
      "syntax", found.span, "expected {}{}", expected,
      found.span.empty() ? "" : ", found " + quote(slice(builder.text(), found.span)));
}

void Parser::error(const Span& span, const std::string& message) {
  builder.diagnostics().error("syntax", span, "{}", message);
}

Parsed parse_text(std::string_view text) { return parse_from(Tok::PROGRAM, text); }
Parsed parse_code(std::string_view text) { return parse_from(Tok::CODE, text); }

std::string_view tidy_text(std::string_view code, StringPool& pool) {
  if (code.find_first_of("#\t\f\r\n") == std::string_view::npos &&
      code.find("  ") == std::string_view::npos)
    return code;
  std::string tidy;
  Offset end = 0;
  for (const Token& token : scan(code)) {
    if (token.span.begin > end) tidy += ' ';
    tidy += slice(code, token.span);
    end = token.span.end;
  }
  return pool.keep(std::move(tidy));
}

}  // namespace graph::bril
