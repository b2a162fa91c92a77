// Each function below knows one family of mistakes, and the first that recognises the broken
// statement has its say.
#include <algorithm>

#include "llvm/recovery/error_context.h"
#include "llvm/words.h"
#include "support/foreign_text.h"
#include "support/nearest.h"

namespace graph::llvm {
namespace {

using Explanation = std::optional<Diagnostic>;

Explanation foreign_character(const ErrorContext& context) {
  const bool follows_sigil =
      context.text_of(context.found) == "%" || context.text_of(context.found) == "@";
  const Offset place = follows_sigil ? context.found.span.end : context.found.span.begin;
  if (context.found.kind != Tok::INVALID || place == context.text.size()) return {};
  const std::string_view rest = context.text.substr(place);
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

Explanation bad_token(const ErrorContext& context) {
  const Span span = context.found.span;
  const std::string_view text = context.text_of(context.found);
  if (context.found.kind == Tok::UNCLOSED)
    return syntax_error({span.end - 1, span.end},
                        fmt::format("this '{}' is never closed", text.back()));
  if (context.found.kind != Tok::INVALID) return {};
  if (context.text.substr(span.begin, 2) == "//" || (text[0] == '#' && !text.starts_with("#dbg")))
    return syntax_error(
        span, "unexpected " + quote(text == "/" ? "//" : text) + "; a comment starts with ';'");
  if (text == "%" || text == "@")
    return syntax_error(span, "expected a name right after " + quote(text));
  const std::string_view examples = well_formed_numbers(text);
  if (examples.empty()) return {};
  return syntax_error(span,
                      fmt::format("malformed number {}; write it like {}", quote(text), examples));
}

Explanation name_with_leading_digit(const ErrorContext& context) {
  for (const Token token : {context.before(), context.found}) {
    const Span whole = context.whole_word(token);
    if (is_one_of(token, {Tok::LOCAL_NAME, Tok::GLOBAL_NAME}) && whole.end > token.span.end)
      return syntax_error(whole, "the name " + quote(slice(context.text, whole)) +
                                     " starts with a digit, so it must be all digits or in quotes");
  }
  return {};
}

Explanation bad_label(const ErrorContext& context) {
  const auto label = context.bad_label();
  if (!label) return {};
  std::string_view name = slice(context.text, label->name);
  if (is_word(context.tokens[0]) || context.tokens[0].kind == Tok::INTEGER)
    return syntax_error(Span::at(label->name.end),
                        "expected ':' right after the label " + quote(name));
  if (!is_name_character(name[0])) name.remove_prefix(1);
  return syntax_error(
      {context.span().begin, label->name.end},
      "a label is defined by its bare name; write " + quote(std::string(name) + ":"));
}

bool defines_global(const ErrorContext& context) {
  return context.holds(Tok::GLOBAL) || context.holds(Tok::CONSTANT);
}

/// Mistakes in how a statement or an entity names what it defines.
Explanation bad_definition(const ErrorContext& context) {
  const Token first = context.tokens[0];
  const Span name = context.whole_word(first);
  const std::string text(slice(context.text, name));
  if (!context.in_function() && first.kind == Tok::LOCAL_DEFINITION && defines_global(context))
    return syntax_error(name,
                        "a global's name starts with '@'" + did_you_mean("@" + text.substr(1)));
  if (context.accepted > 0) return {};
  if (first.kind == (context.in_function() ? Tok::LOCAL_NAME : Tok::GLOBAL_NAME))
    return syntax_error(Span::at(name.end), "expected '=' after " + quote(text));
  if (!context.in_function()) return {};
  if (first.kind == Tok::DECLARE ||
      (first.kind == Tok::GLOBAL_DEFINITION && defines_global(context)))
    return syntax_error(name,
                        "a global or a declaration cannot stand inside a function; move it out");
  if (first.kind == Tok::GLOBAL_DEFINITION)
    return syntax_error(name,
                        "a result needs a local name, with '%'; to change a global, use 'store'");
  if (is_name_character(text[0]) && context.text_after(name).starts_with('='))
    return syntax_error(name, "a local name starts with '%'" + did_you_mean("%" + text));
  return {};
}

Explanation bad_opcode(const ErrorContext& context) {
  if (!context.expects(Tok::RET) || context.is_cut_short()) return {};
  const Span span = context.whole_word(context.found);
  const std::string_view text = slice(context.text, span);
  constexpr std::string_view no_assignment =
      "; LLVM has no plain assignment, so use the value directly";
  if (is_word(context.found) && (!context.follows_complete || !suggest_opcode(text).empty())) {
    std::string advice = did_you_mean(suggest_opcode(text));
    if (text == "neg") advice = "; subtract from 0 with 'sub', or use 'fneg'";
    if (text == "not") advice = "; use 'xor' with -1";
    if (text == "mov") advice = no_assignment;
    return syntax_error(span, "unknown instruction " + quote(text) + advice, "unknown-opcode");
  }
  if (context.before().kind != Tok::LOCAL_DEFINITION ||
      !is_one_of(context.found, {Tok::LOCAL_NAME, Tok::INTEGER, Tok::SIMPLE_TYPE}))
    return {};
  return syntax_error(span, fmt::format("expected an instruction after '=', found {}{}",
                                        quote(text), no_assignment));
}

Explanation bad_entity(const ErrorContext& context) {
  const Token first = context.tokens[0];
  if (context.in_function()) return {};
  if (first.kind == Tok::DECLARE && context.found.kind == Tok::OPEN_BRACE)
    return syntax_error(first.span, "a function with a body starts with 'define', not 'declare'");
  if (first.kind == Tok::DEFINE && context.expects(Tok::OPEN_BRACE) && context.is_cut_short() &&
      starts_entity(context.next))
    return syntax_error(
        first.span,
        "this function has no body; give it one in braces, or write 'declare' for 'define'");
  const bool named = first.kind == Tok::LOCAL_DEFINITION && context.accepted == 1;
  if (context.accepted > 0 && !named) return {};
  if (opcode_named(context.text_of(context.found)) != Opcode::invalid ||
      context.found.kind == Tok::BLOCK_LABEL)
    return syntax_error(
        first.span,
        "this code is outside any function; it belongs between the braces of a 'define'");
  if (named) return {};
  if (first.kind == Tok::CLOSE_BRACE)
    return syntax_error(first.span, "this '}' closes no function");
  const std::string meant = is_word(first) ? suggest_top_level_keyword(context.text_of(first)) : "";
  return syntax_error(first.span,
                      "expected 'define', 'declare', a global or a type definition, found " +
                          context.describe_found() + did_you_mean(meant));
}

bool is_unknown_word(const ErrorContext& context, Token token) {
  return token.kind == Tok::WORD &&
         (context.text_of(token) == "x" || !is_open_word(context.text_of(token)));
}

Diagnostic misspelt_type(const ErrorContext& context, Token token) {
  const std::string_view word = slice(context.text, context.whole_word(token));
  return syntax_error(context.whole_word(token),
                      "unknown type " + quote(word) + did_you_mean(suggest_type(word)));
}

/// An open word that the parser took for a flag or an attribute, when it was meant as more.
Explanation swallowed_word(const ErrorContext& context) {
  if (!is_unknown_word(context, context.before()) || context.follows_complete) return {};
  const Span span = context.whole_word(context.before());
  const std::string word(slice(context.text, span));
  if (const std::string meant = nearest_in("global constant", word);
      context.expects(Tok::GLOBAL) && !meant.empty())
    return syntax_error(span, "unknown keyword " + quote(word) + did_you_mean(meant));
  if (context.expects(Tok::SIMPLE_TYPE) && word != "x")
    return misspelt_type(context, context.before());
  if (!context.expects(Tok::SIMPLE_CONSTANT)) return {};
  const std::string constant = suggest_constant(word);
  return syntax_error(span, "expected a value, found " + quote(word) +
                                did_you_mean(constant.empty() ? "%" + word : constant));
}

Explanation bad_type(const ErrorContext& context) {
  const Token before = context.before();
  const auto lacks = [&](std::string_view what, Token token) {
    return syntax_error(token.span,
                        fmt::format("expected {} before {}", what, quote(context.text_of(token))));
  };
  // In `add %a, %b` the parser has taken `%a` for a named type.
  if (before.kind == Tok::LOCAL_NAME && context.expects(Tok::SIMPLE_CONSTANT) &&
      !context.before_names_a_type) {
    if (is_unknown_word(context, context.before(2)))
      return misspelt_type(context, context.before(2));
    const bool jumps = context.tokens[0].kind == Tok::BR && context.found.kind != Tok::COMMA;
    return lacks(jumps ? "'label'" : "a type", before);
  }
  if (before.kind == Tok::OPEN_SQUARE && context.before(2).kind == Tok::PHI)
    return lacks("a type", before);
  if (before.kind == Tok::OPEN_PAREN && context.expects(Tok::CLOSE_PAREN) &&
      !context.is_cut_short()) {
    const bool stands_alone =
        context.text_after(context.whole_word(context.found)).substr(0, 1).find_first_of(",)") == 0;
    return is_word(context.found) && !stands_alone ? misspelt_type(context, context.found)
                                                   : lacks("a type", context.found);
  }
  if (before.kind == Tok::VOID && context.expects(Tok::STAR) && !context.expects(Tok::GLOBAL_NAME))
    return syntax_error(before.span, context.found.kind == Tok::CLOSE_PAREN
                                         ? "a call with no arguments has '()', not '(void)'"
                                         : "no value has the type 'void'");
  if (before.kind == Tok::COMMA && context.found.kind == Tok::SIMPLE_TYPE &&
      context.expects(Tok::SIMPLE_CONSTANT))
    return syntax_error(context.found.span,
                        "the type is written only once, before the first operand");
  return {};
}

Explanation bad_jump(const ErrorContext& context) {
  const bool at_comma = context.found.kind == Tok::COMMA;
  if (context.tokens[0].kind == Tok::SWITCH && at_comma && context.expects(Tok::CLOSE_SQUARE))
    return syntax_error(context.found.span, "the cases of a switch have no commas between them");
  if (context.tokens[0].kind != Tok::BR || context.before(2).kind != Tok::LABEL) return {};
  if (at_comma && context.accepted == 3)
    return syntax_error(
        context.tokens[1].span,
        "a branch to two labels needs a condition first, as in 'br i1 %c, label ...'");
  if (!context.is_cut_short()) return {};
  return syntax_error(Span::at(context.span().end),
                      "a branch with a condition needs a second label, for when it is false");
}

}  // namespace

std::optional<Diagnostic> explain_common_error(const ErrorContext& context) {
  for (const auto family :
       {name_with_leading_digit, bad_label, foreign_character, bad_token, bad_definition,
        bad_entity, bad_opcode, swallowed_word, bad_type, bad_jump})
    if (Explanation explanation = family(context)) return explanation;
  return std::nullopt;
}

}  // namespace graph::llvm
