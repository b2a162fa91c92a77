#include "bril/text/parse.h"

#include <atomic>
#include <memory>

#include "bril/text/builder.h"
#include "bril/text/repair.h"
#include "bril/text/tokens.h"
#include "support/byte_search.h"
#include "support/foreign_text.h"
#include "support/parallel.h"
#include "support/source.h"
#include "support/text.h"

namespace graph::bril {
namespace {

/// Adds the declarations in `part` of the text to `parsed`.
void parse_part(int start, std::string_view text, Span part, ItemSink* sink, Parsed& parsed) {
  Diagnostics repairs;
  RepairedTokens tokens(start, text, part, repairs);
  Builder builder(text, parsed, sink);
  Parser(tokens, builder).parse();
  // The parser gives up where the file ends inside a broken header.
  builder.end_broken_function();
  // Of two faults in one place, the repair comes first, since it may be the cause of the other.
  if (!repairs.all().empty()) {
    repairs.add_all(parsed.diagnostics.all());
    parsed.diagnostics = std::move(repairs);
  }
  parsed.diagnostics.sort();
}

/// Cuts the text before lines that look like the start of a function. The list ends before the
/// last piece, or before the first that is too long to hold all its items at once.
std::vector<Span> split_at_functions(std::string_view text, Offset piece_size) {
  constexpr std::size_t longest_piece = 1'000'000;
  std::vector<Span> pieces;
  for (std::size_t begin = 0;;) {
    const std::size_t cut = text.substr(0, begin + longest_piece).find("\n@", begin + piece_size);
    if (cut == std::string_view::npos) return pieces;
    pieces.push_back({static_cast<Offset>(begin), static_cast<Offset>(cut + 1)});
    begin = cut + 1;
  }
}

template <class Declaration>
void move_all(std::vector<Declaration>& from, std::vector<Declaration>& to) {
  to.insert(to.end(), std::move_iterator(from.begin()), std::move_iterator(from.end()));
}

void append(Program& piece, ItemSink* sink, Program& whole) {
  if (sink != nullptr)
    for (Function& function : piece.functions) hand_over(function, *sink);
  move_all(piece.imports, whole.imports);
  move_all(piece.structs, whole.structs);
  move_all(piece.functions, whole.functions);
  whole.strings.take(piece.strings);
}

/// Parses pieces side by side, up to the first that has a fault, and returns where that one starts.
/// A cut is only a guess, but one inside a declaration is a fault of the piece before it. So the
/// pieces that are kept were cut rightly, and no message depends on the cuts.
Offset parse_in_parallel(std::string_view text, const ParseOptions& options, Program& whole) {
  const std::vector<Span> pieces = split_at_functions(text, options.piece_size);
  Offset parsed_up_to = 0;
  std::atomic<bool> has_stopped = false;
  parallel_in_slots(pieces.size(), options.threads, [&](std::size_t index, OrderedSlot slot) {
    if (has_stopped) return;
    const auto piece = std::make_shared<Parsed>();
    parse_part(Tok::PROGRAM, text, pieces[index], nullptr, *piece);
    slot.then([&, index, piece] {
      if (!piece->diagnostics.all().empty()) has_stopped = true;
      if (has_stopped) return;
      append(piece->program, options.sink, whole);
      parsed_up_to = pieces[index].end;
    });
  });
  return parsed_up_to;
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

Parsed parse_text(std::string_view text, const ParseOptions& options) {
  Parsed parsed;
  const Offset rest = options.threads > 1 ? parse_in_parallel(text, options, parsed.program) : 0;
  parse_part(Tok::PROGRAM, text, {rest, static_cast<Offset>(text.size())}, options.sink, parsed);
  return parsed;
}

Parsed parse_code(std::string_view text) {
  Parsed parsed;
  parse_part(Tok::CODE, text, {0, static_cast<Offset>(text.size())}, nullptr, parsed);
  return parsed;
}

std::string_view tidy_text(std::string_view code, StringPool& pool) {
  constexpr auto may_be_untidy = [](auto c, auto before) {
    return (c == '#') | (c == '\t') | (c == '\f') | (c == '\r') | (c == '\n') |
           ((c == ' ') & (before == ' '));
  };
  if (find_byte(code, may_be_untidy) == code.size()) return code;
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
