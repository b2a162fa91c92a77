// The wording of syntax errors. Each function below knows one family of slips, and the first that
// recognises the wreck has its say.
#include <algorithm>
#include <optional>

#include "llvm/words.h"
#include "llvm/wreck.h"
#include "support/nearest.h"
#include "support/text.h"

namespace graph::llvm {
namespace {

using Explanation = std::optional<Diagnostic>;

Diagnostic error_at(Span span, std::string message, std::string_view kind = "syntax") {
  return {Severity::error, kind, span, std::move(message)};
}

char character_after(const Wreck& wreck, Span span) {
  const Offset next = skip_trivia(wreck.text, span.end);
  return next < wreck.text.size() ? wreck.text[next] : '\0';
}

bool is_first(const Wreck& wreck) { return wreck.before.kind == Tok::END; }

/// The line ended too soon: what the parser found belongs to the next statement.
bool is_cut_short(const Wreck& wreck) {
  return !is_first(wreck) && wreck.next.kind != Tok::OPEN_BRACE &&
         wreck.found.span.begin == wreck.next.span.begin;
}

std::string describe_found(const Wreck& wreck) {
  return wreck.found.kind == Tok::END ? "the end of the file" : quote(wreck.text_of(wreck.found));
}

Explanation foreign_character(const Wreck& wreck) {
  const Span span = wreck.found.span;
  const Character character = first_character(wreck.text.substr(span.begin));
  if (character.code >= ' ' && character.code < 0x7F) return {};
  const auto code = static_cast<std::uint32_t>(character.code);
  std::string message = fmt::format("unexpected character U+{:04X}", code);
  if (character.size == 0) message = fmt::format("unexpected byte 0x{:02X}", code);
  if (code >= 0x2018 && code <= 0x201F)
    message = fmt::format("curly quote (U+{:04X}); replace it with a straight '\"'", code);
  else if (code == 0x2212 || (code >= 0x2010 && code <= 0x2015))
    message = fmt::format("typographic dash (U+{:04X}); replace it with a plain '-'", code);
  else if (code >= 0x80)
    message += "; a name that holds it needs quotes, as in %\"name\"";
  return error_at(span, message, "foreign-character");
}

Explanation bad_token(const Wreck& wreck) {
  const Span span = wreck.found.span;
  const std::string_view text = wreck.text_of(wreck.found);
  if (wreck.found.kind == Tok::UNCLOSED)
    return error_at({span.end - 1, span.end},
                    fmt::format("this '{}' is never closed", text.back()));
  if (wreck.found.kind != Tok::INVALID) return {};
  if (Explanation foreign = foreign_character(wreck)) return foreign;
  if (wreck.text.substr(span.begin, 2) == "//" || (text[0] == '#' && !text.starts_with("#dbg")))
    return error_at(
        span, "unexpected " + quote(text == "/" ? "//" : text) + "; a comment starts with ';'");
  if (text == "%" || text == "@")
    return error_at(span, "expected a name right after " + quote(text));
  const bool numeric = text.find_first_not_of("+-.0123456789eEf") == std::string_view::npos &&
                       std::any_of(text.begin(), text.end(), is_digit);
  if (!numeric) return {};
  return error_at(span, "malformed number " + quote(text) + "; write it like 15, -1.5 or 1.0e+5");
}

/// `%1a` scans as `%1` and `a`.
Explanation name_with_leading_digit(const Wreck& wreck) {
  for (const Token token : {wreck.before, wreck.found}) {
    const Span whole = wreck.whole_word(token);
    const bool is_name = token.kind == Tok::LOCAL_NAME || token.kind == Tok::GLOBAL_NAME;
    if (is_name && whole.end > token.span.end && is_digit(wreck.text[whole.begin + 1]))
      return error_at(whole, "the name " + quote(slice(wreck.text, whole)) +
                                 " starts with a digit, so it must be all digits or in quotes");
  }
  return {};
}

Explanation bad_label(const Wreck& wreck) {
  if (!starts_with_bad_label(wreck)) return {};
  const Span label = wreck.whole_word(wreck.tokens[0]);
  const std::string_view text = slice(wreck.text, label);
  if (text[0] == '%')
    return error_at(
        label, "a label is defined without '%'; write " + quote(std::string(text.substr(1)) + ":"));
  return error_at(Span::at(label.end), "expected ':' right after the label " + quote(text));
}

Explanation bad_instruction(const Wreck& wreck) {
  if (!wreck.expects(Tok::RET) || is_cut_short(wreck)) return {};
  const Span span = wreck.whole_word(wreck.found);
  const std::string_view text = slice(wreck.text, span);
  const bool assigns = is_first(wreck) && character_after(wreck, span) == '=';
  if (assigns && (is_letter(text[0]) || is_digit(text[0]) || text[0] == '_'))
    return error_at(span, "a local name starts with '%'" + did_you_mean("%" + std::string(text)));
  if (is_word(wreck.found) && (!wreck.follows_complete || !suggest_opcode(text).empty()))
    return error_at(span, "unknown instruction " + quote(text) + did_you_mean(suggest_opcode(text)),
                    "unknown-opcode");
  if (wreck.follows_complete) return {};
  switch (wreck.found.kind) {
    case Tok::GLOBAL_DEFINITION:
      return error_at(span,
                      "a result needs a local name, with '%'; globals are defined outside "
                      "functions");
    case Tok::DECLARE:
      return error_at(span, "a declaration belongs outside functions");
    case Tok::LOCAL_NAME:
      if (is_first(wreck)) return error_at(Span::at(span.end), "expected '=' after " + quote(text));
      [[fallthrough]];
    case Tok::INTEGER:
    case Tok::SIMPLE_TYPE:
      if (is_first(wreck)) return {};
      return error_at(span, "expected an instruction after '=', found " + quote(text) +
                                "; LLVM has no plain assignment, so use the value directly");
    default:
      return {};
  }
}

Explanation bad_entity(const Wreck& wreck) {
  const Token first = wreck.tokens[0];
  const auto is_instruction = [&](Token token) {
    return opcode_named(wreck.text_of(token)) != Opcode::invalid;
  };
  if (wreck.in_function) return {};
  if (first.kind == Tok::DECLARE && wreck.found.kind == Tok::OPEN_BRACE)
    return error_at(first.span, "a function with a body starts with 'define', not 'declare'");
  const bool named = first.kind == Tok::LOCAL_DEFINITION && wreck.before.span.end == first.span.end;
  if (!is_first(wreck) && !named) return {};
  if (is_instruction(wreck.found) || wreck.found.kind == Tok::BLOCK_LABEL)
    return error_at(first.span,
                    "this code is outside any function; it belongs between the braces "
                    "of a 'define'");
  if (named) return {};
  if (first.kind == Tok::CLOSE_BRACE) return error_at(first.span, "this '}' closes no function");
  const std::string meant = is_word(first) ? suggest_top_level_keyword(wreck.text_of(first)) : "";
  return error_at(first.span,
                  "expected 'define', 'declare', a global or a type definition, found " +
                      describe_found(wreck) + did_you_mean(meant));
}

/// An open word that the parser took for a flag or an attribute, when it was meant as more.
Explanation swallowed_word(const Wreck& wreck) {
  if (wreck.before.kind != Tok::WORD || wreck.follows_complete) return {};
  const Span span = wreck.whole_word(wreck.before);
  const std::string word(slice(wreck.text, span));
  if (word != "x" && is_open_word(word)) return {};
  if (wreck.expects(Tok::GLOBAL) && !nearest_in("global constant", word).empty())
    return error_at(
        span, "unknown keyword " + quote(word) + did_you_mean(nearest_in("global constant", word)));
  if (wreck.expects(Tok::SIMPLE_TYPE) && word != "x")
    return error_at(span, "unknown type " + quote(word) + did_you_mean(suggest_type(word)));
  if (!wreck.expects(Tok::SIMPLE_CONSTANT)) return {};
  const std::string constant = suggest_constant(word);
  return error_at(span, "expected a value, found " + quote(word) +
                            did_you_mean(constant.empty() ? "%" + word : constant));
}

/// In `add %a, %b` the parser takes `%a` for a named type.
Explanation missing_type(const Wreck& wreck) {
  if (wreck.before.kind != Tok::LOCAL_NAME || !wreck.expects(Tok::SIMPLE_CONSTANT) ||
      !wreck.expects(Tok::STAR))
    return {};
  const bool jumps = wreck.tokens[0].kind == Tok::BR && wreck.found.kind != Tok::COMMA;
  return error_at(wreck.before.span,
                  fmt::format("expected {} before {}", jumps ? "'label'" : "a type",
                              quote(wreck.text_of(wreck.before))));
}

std::string token_name(std::size_t kind) {
  const std::string name = Parser::symbol_name(static_cast<Parser::symbol_kind_type>(kind));
  return name.starts_with("a ") || name.starts_with("an ") ? name : quote(name);
}

/// The few tokens worth naming: those that could only prolong a type or a list of attributes are
/// never the fix.
std::vector<std::string> expected_tokens(const Wreck& wreck) {
  auto expected = wreck.expected;
  const auto drop = [&](std::initializer_list<TokenKind> kinds) {
    for (const TokenKind kind : kinds) expected.reset(static_cast<std::size_t>(kind));
  };
  if (wreck.expects(Tok::STAR)) drop({Tok::STAR, Tok::OPEN_PAREN});
  if (wreck.expects(Tok::ALIGN) && wreck.expects(Tok::WORD))
    drop({Tok::WORD, Tok::STRING, Tok::ALIGN});
  if (wreck.expects(Tok::OPEN_BRACE))
    drop({Tok::METADATA_NAME, Tok::COMDAT, Tok::PERSONALITY, Tok::ATTRIBUTE_GROUP});
  drop({Tok::ADDRSPACE, Tok::ATTACHMENT_COMMA, Tok::SINGLETHREAD, Tok::SYNCSCOPE,
        Tok::METADATA_NODE, Tok::FUNCTION_DATA, Tok::LINKAGE, Tok::BLOCK_LABEL});
  // The parser has closed the list by default, but it could have gone on.
  if (wreck.expects(Tok::CLOSE_PAREN) && !is_cut_short(wreck)) expected.set(Tok::COMMA);
  std::vector<std::string> names;
  for (std::size_t kind = 0; kind < expected.size(); ++kind)
    if (expected[kind]) names.push_back(token_name(kind));
  return names;
}

std::string describe_expected(const Wreck& wreck) {
  if (wreck.expects(Tok::RET)) return "an instruction";
  if (wreck.expects(Tok::SIMPLE_CONSTANT))
    return wreck.expects(Tok::LOCAL_NAME) && wreck.expects(Tok::ASM) ? "a value" : "a constant";
  if (wreck.expects(Tok::SIMPLE_TYPE)) {
    if (wreck.before.kind == Tok::BR) return "'label' or 'i1'";
    if (wreck.tokens[0].kind == Tok::SWITCH && wreck.expects(Tok::CLOSE_SQUARE))
      return "a case or ']'";
    return wreck.before.kind == Tok::RET ? "a type or 'void'" : "a type";
  }
  if (wreck.expects(Tok::BOOLEAN)) return "a predicate, such as 'eq',";
  const std::vector<std::string> names = expected_tokens(wreck);
  constexpr std::size_t most = 4;
  if (names.empty() || names.size() > most) return "";
  std::string list = names[0];
  for (std::size_t i = 1; i < names.size(); ++i)
    list += (i + 1 == names.size() ? " or " : ", ") + names[i];
  return names.back().find(", such as") == std::string::npos ? list : list + ",";
}

/// What a word was meant to be, in a place that takes no open word.
std::string suggest_for(const Wreck& wreck, const std::string& word) {
  if (wreck.expects(Tok::SIMPLE_TYPE)) return suggest_type(word);
  if (wreck.expects(Tok::SIMPLE_CONSTANT) && !suggest_constant(word).empty())
    return suggest_constant(word);
  const bool called = character_after(wreck, wreck.whole_word(wreck.found)) == '(';
  if (wreck.expects(Tok::LOCAL_NAME) && !called) return "%" + word;
  if (wreck.expects(Tok::GLOBAL_NAME)) return "@" + word;
  Nearest nearest(word);
  for (const std::string& name : expected_tokens(wreck))
    if (name[0] == '\'' && is_letter(name[1])) nearest.consider(name.substr(1, name.size() - 2));
  return nearest.best();
}

Diagnostic surplus(const Wreck& wreck) {
  const TokenKind kind = wreck.found.kind;
  const bool lacks_comma = kind == Tok::ALIGN || kind == Tok::METADATA_NAME ||
                           kind == Tok::SIMPLE_TYPE || kind == Tok::OPEN_SQUARE;
  if (wreck.tokens[0].kind == Tok::BR && kind == Tok::COMMA && wreck.tokens[1].kind == Tok::LABEL)
    return error_at(wreck.tokens[1].span,
                    "a branch to two labels needs a condition first, as in 'br i1 %c, label ...'");
  if (lacks_comma)
    return error_at(Span::at(wreck.before.span.end),
                    "expected ',' before " + describe_found(wreck));
  return error_at(wreck.found.span,
                  fmt::format("unexpected {} after the end of the {}", describe_found(wreck),
                              wreck.in_function ? "instruction" : "definition"));
}

Diagnostic unexpected_token(const Wreck& wreck) {
  if (wreck.follows_complete) return surplus(wreck);
  const std::string expected = describe_expected(wreck);
  const Span gap = Span::at(wreck.before.span.end);
  if (wreck.expects(Tok::CLOSE_SQUARE) && wreck.tokens[0].kind == Tok::SWITCH &&
      wreck.found.kind == Tok::COMMA)
    return error_at(wreck.found.span, "the cases of a switch have no commas between them");
  if (expected.empty())
    return error_at(wreck.found.span, "did not expect " + describe_found(wreck) + " here");
  if (is_cut_short(wreck))
    return error_at(gap, "expected " + expected + " after " + quote(wreck.text_of(wreck.before)));
  if (is_word(wreck.found) || wreck.found.kind == Tok::C) {
    const Span span = wreck.whole_word(wreck.found);
    const std::string word(slice(wreck.text, span));
    const std::string_view list = expected.ends_with(',') ? "" : ",";
    return error_at(span, fmt::format("expected {}{} found {}{}", expected, list, quote(word),
                                      did_you_mean(suggest_for(wreck, word))));
  }
  const bool punctuation = expected[0] == '\'' && !is_letter(expected[1]) && !is_first(wreck);
  return error_at(punctuation ? gap : wreck.found.span,
                  "expected " + expected + " before " + describe_found(wreck));
}

}  // namespace

bool starts_with_bad_label(const Wreck& wreck) {
  const Token first = wreck.tokens[0];
  if (!wreck.in_function) return false;
  const bool bare = is_word(first) || first.kind == Tok::INTEGER;
  const Span whole = wreck.whole_word(first);
  if (character_after(wreck, whole) == ':') return bare || first.kind == Tok::LOCAL_NAME;
  return bare && ends_line(wreck.text, whole.end) && !is_misspelt_keyword(slice(wreck.text, whole));
}

Diagnostic explain(const Wreck& wreck, bool before_names_a_type) {
  for (const auto family :
       {name_with_leading_digit, bad_label, bad_token, bad_entity, bad_instruction, swallowed_word})
    if (Explanation explanation = family(wreck)) return *explanation;
  if (Explanation explanation = missing_type(wreck); explanation && !before_names_a_type)
    return *explanation;
  return unexpected_token(wreck);
}

}  // namespace graph::llvm
