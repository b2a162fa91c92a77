// Each function below knows one family of slips, and the first that recognises the wreck has its
// say.
#include <algorithm>

#include "llvm/words.h"
#include "llvm/wreck.h"
#include "support/foreign_text.h"
#include "support/nearest.h"

namespace graph::llvm {
namespace {

using Explanation = std::optional<Diagnostic>;

Explanation foreign_character(const Wreck& wreck) {
  const bool follows_sigil = wreck.text_of(wreck.found) == "%" || wreck.text_of(wreck.found) == "@";
  const Offset place = follows_sigil ? wreck.found.span.end : wreck.found.span.begin;
  if (wreck.found.kind != Tok::INVALID || place == wreck.text.size()) return {};
  const std::string_view rest = wreck.text.substr(place);
  const char32_t code = first_character(rest).code;
  if (code < 0x7F && (code >= ' ' || follows_sigil)) return {};
  return syntax_error(
      Span::at(place),
      diagnose_character(rest, "; a name that holds it needs quotes, as in %\"name\""),
      "foreign-character");
}

/// Examples of the kind of number that a malformed token was meant to be, or nothing.
std::string_view well_formed_numbers(std::string_view token) {
  if (token.starts_with('+') || token.starts_with('-')) token.remove_prefix(1);
  if (token.starts_with("0x")) return "0x1.8p+3 or f0x41400000";
  if (token.starts_with("nan") || token.starts_with("snan")) return "+qnan or +nan(0x1)";
  const bool decimal = token.find_first_not_of("+-.0123456789eEf") == std::string_view::npos &&
                       std::any_of(token.begin(), token.end(), is_digit);
  return decimal ? "15, -1.5 or 1.0e+5" : "";
}

Explanation bad_token(const Wreck& wreck) {
  const Span span = wreck.found.span;
  const std::string_view text = wreck.text_of(wreck.found);
  if (wreck.found.kind == Tok::UNCLOSED)
    return syntax_error({span.end - 1, span.end},
                        fmt::format("this '{}' is never closed", text.back()));
  if (wreck.found.kind != Tok::INVALID) return {};
  if (wreck.text.substr(span.begin, 2) == "//" || (text[0] == '#' && !text.starts_with("#dbg")))
    return syntax_error(
        span, "unexpected " + quote(text == "/" ? "//" : text) + "; a comment starts with ';'");
  if (text == "%" || text == "@")
    return syntax_error(span, "expected a name right after " + quote(text));
  const std::string_view examples = well_formed_numbers(text);
  if (examples.empty()) return {};
  return syntax_error(span,
                      fmt::format("malformed number {}; write it like {}", quote(text), examples));
}

Explanation name_with_leading_digit(const Wreck& wreck) {
  for (const Token token : {wreck.before(), wreck.found}) {
    const Span whole = wreck.whole_word(token);
    if (is_one_of(token, {Tok::LOCAL_NAME, Tok::GLOBAL_NAME}) && whole.end > token.span.end)
      return syntax_error(whole, "the name " + quote(slice(wreck.text, whole)) +
                                     " starts with a digit, so it must be all digits or in quotes");
  }
  return {};
}

Explanation bad_label(const Wreck& wreck) {
  const auto label = wreck.bad_label();
  if (!label) return {};
  std::string_view name = slice(wreck.text, label->name);
  if (is_word(wreck.tokens[0]) || wreck.tokens[0].kind == Tok::INTEGER)
    return syntax_error(Span::at(label->name.end),
                        "expected ':' right after the label " + quote(name));
  if (!is_name_character(name[0])) name.remove_prefix(1);
  return syntax_error(
      {wreck.span().begin, label->name.end},
      "a label is defined by its bare name; write " + quote(std::string(name) + ":"));
}

bool defines_global(const Wreck& wreck) {
  return wreck.holds(Tok::GLOBAL) || wreck.holds(Tok::CONSTANT);
}

/// Slips in how a statement or an entity names what it defines.
Explanation bad_definition(const Wreck& wreck) {
  const Token first = wreck.tokens[0];
  const Span name = wreck.whole_word(first);
  const std::string text(slice(wreck.text, name));
  if (!wreck.in_function() && first.kind == Tok::LOCAL_DEFINITION && defines_global(wreck))
    return syntax_error(name,
                        "a global's name starts with '@'" + did_you_mean("@" + text.substr(1)));
  if (wreck.accepted > 0) return {};
  if (first.kind == (wreck.in_function() ? Tok::LOCAL_NAME : Tok::GLOBAL_NAME))
    return syntax_error(Span::at(name.end), "expected '=' after " + quote(text));
  if (!wreck.in_function()) return {};
  if (first.kind == Tok::DECLARE || (first.kind == Tok::GLOBAL_DEFINITION && defines_global(wreck)))
    return syntax_error(name,
                        "a global or a declaration cannot stand inside a function; move it out");
  if (first.kind == Tok::GLOBAL_DEFINITION)
    return syntax_error(name,
                        "a result needs a local name, with '%'; to change a global, use 'store'");
  if (is_name_character(text[0]) && wreck.text_after(name).starts_with('='))
    return syntax_error(name, "a local name starts with '%'" + did_you_mean("%" + text));
  return {};
}

Explanation bad_opcode(const Wreck& wreck) {
  if (!wreck.expects(Tok::RET) || wreck.is_cut_short()) return {};
  const Span span = wreck.whole_word(wreck.found);
  const std::string_view text = slice(wreck.text, span);
  constexpr std::string_view no_assignment =
      "; LLVM has no plain assignment, so use the value directly";
  if (is_word(wreck.found) && (!wreck.follows_complete || !suggest_opcode(text).empty())) {
    std::string advice = did_you_mean(suggest_opcode(text));
    if (text == "neg") advice = "; subtract from 0 with 'sub', or use 'fneg'";
    if (text == "not") advice = "; use 'xor' with -1";
    if (text == "mov") advice = no_assignment;
    return syntax_error(span, "unknown instruction " + quote(text) + advice, "unknown-opcode");
  }
  if (wreck.before().kind != Tok::LOCAL_DEFINITION ||
      !is_one_of(wreck.found, {Tok::LOCAL_NAME, Tok::INTEGER, Tok::SIMPLE_TYPE}))
    return {};
  return syntax_error(span, fmt::format("expected an instruction after '=', found {}{}",
                                        quote(text), no_assignment));
}

Explanation bad_entity(const Wreck& wreck) {
  const Token first = wreck.tokens[0];
  if (wreck.in_function()) return {};
  if (first.kind == Tok::DECLARE && wreck.found.kind == Tok::OPEN_BRACE)
    return syntax_error(first.span, "a function with a body starts with 'define', not 'declare'");
  if (first.kind == Tok::DEFINE && wreck.expects(Tok::OPEN_BRACE) && wreck.is_cut_short() &&
      starts_entity(wreck.next))
    return syntax_error(
        first.span,
        "this function has no body; give it one in braces, or write 'declare' for 'define'");
  const bool named = first.kind == Tok::LOCAL_DEFINITION && wreck.accepted == 1;
  if (wreck.accepted > 0 && !named) return {};
  if (opcode_named(wreck.text_of(wreck.found)) != Opcode::invalid ||
      wreck.found.kind == Tok::BLOCK_LABEL)
    return syntax_error(
        first.span,
        "this code is outside any function; it belongs between the braces of a 'define'");
  if (named) return {};
  if (first.kind == Tok::CLOSE_BRACE)
    return syntax_error(first.span, "this '}' closes no function");
  const std::string meant = is_word(first) ? suggest_top_level_keyword(wreck.text_of(first)) : "";
  return syntax_error(first.span,
                      "expected 'define', 'declare', a global or a type definition, found " +
                          wreck.describe_found() + did_you_mean(meant));
}

bool is_unknown_word(const Wreck& wreck, Token token) {
  return token.kind == Tok::WORD &&
         (wreck.text_of(token) == "x" || !is_open_word(wreck.text_of(token)));
}

Diagnostic misspelt_type(const Wreck& wreck, Token token) {
  const std::string_view word = slice(wreck.text, wreck.whole_word(token));
  return syntax_error(wreck.whole_word(token),
                      "unknown type " + quote(word) + did_you_mean(suggest_type(word)));
}

/// An open word that the parser took for a flag or an attribute, when it was meant as more.
Explanation swallowed_word(const Wreck& wreck) {
  if (!is_unknown_word(wreck, wreck.before()) || wreck.follows_complete) return {};
  const Span span = wreck.whole_word(wreck.before());
  const std::string word(slice(wreck.text, span));
  if (const std::string meant = nearest_in("global constant", word);
      wreck.expects(Tok::GLOBAL) && !meant.empty())
    return syntax_error(span, "unknown keyword " + quote(word) + did_you_mean(meant));
  if (wreck.expects(Tok::SIMPLE_TYPE) && word != "x") return misspelt_type(wreck, wreck.before());
  if (!wreck.expects(Tok::SIMPLE_CONSTANT)) return {};
  const std::string constant = suggest_constant(word);
  return syntax_error(span, "expected a value, found " + quote(word) +
                                did_you_mean(constant.empty() ? "%" + word : constant));
}

Explanation bad_type(const Wreck& wreck) {
  const Token before = wreck.before();
  const auto lacks = [&](std::string_view what, Token token) {
    return syntax_error(token.span,
                        fmt::format("expected {} before {}", what, quote(wreck.text_of(token))));
  };
  // In `add %a, %b` the parser has taken `%a` for a named type.
  if (before.kind == Tok::LOCAL_NAME && wreck.expects(Tok::SIMPLE_CONSTANT) &&
      !wreck.before_names_a_type) {
    if (is_unknown_word(wreck, wreck.before(2))) return misspelt_type(wreck, wreck.before(2));
    const bool jumps = wreck.tokens[0].kind == Tok::BR && wreck.found.kind != Tok::COMMA;
    return lacks(jumps ? "'label'" : "a type", before);
  }
  if (before.kind == Tok::OPEN_SQUARE && wreck.before(2).kind == Tok::PHI)
    return lacks("a type", before);
  if (before.kind == Tok::OPEN_PAREN && wreck.expects(Tok::CLOSE_PAREN) && !wreck.is_cut_short()) {
    const bool stands_alone =
        wreck.text_after(wreck.whole_word(wreck.found)).substr(0, 1).find_first_of(",)") == 0;
    return is_word(wreck.found) && !stands_alone ? misspelt_type(wreck, wreck.found)
                                                 : lacks("a type", wreck.found);
  }
  if (before.kind == Tok::VOID && wreck.expects(Tok::STAR) && !wreck.expects(Tok::GLOBAL_NAME))
    return syntax_error(before.span, wreck.found.kind == Tok::CLOSE_PAREN
                                         ? "a call with no arguments has '()', not '(void)'"
                                         : "no value has the type 'void'");
  if (before.kind == Tok::COMMA && wreck.found.kind == Tok::SIMPLE_TYPE &&
      wreck.expects(Tok::SIMPLE_CONSTANT))
    return syntax_error(wreck.found.span,
                        "the type is written only once, before the first operand");
  return {};
}

Explanation bad_jump(const Wreck& wreck) {
  const bool at_comma = wreck.found.kind == Tok::COMMA;
  if (wreck.tokens[0].kind == Tok::SWITCH && at_comma && wreck.expects(Tok::CLOSE_SQUARE))
    return syntax_error(wreck.found.span, "the cases of a switch have no commas between them");
  if (wreck.tokens[0].kind != Tok::BR || wreck.before(2).kind != Tok::LABEL) return {};
  if (at_comma && wreck.accepted == 3)
    return syntax_error(
        wreck.tokens[1].span,
        "a branch to two labels needs a condition first, as in 'br i1 %c, label ...'");
  if (!wreck.is_cut_short()) return {};
  return syntax_error(Span::at(wreck.span().end),
                      "a branch with a condition needs a second label, for when it is false");
}

}  // namespace

std::optional<Diagnostic> explain_slip(const Wreck& wreck) {
  for (const auto family :
       {name_with_leading_digit, bad_label, foreign_character, bad_token, bad_definition,
        bad_entity, bad_opcode, swallowed_word, bad_type, bad_jump})
    if (Explanation explanation = family(wreck)) return explanation;
  return std::nullopt;
}

}  // namespace graph::llvm
