#include "llvm/recovery/error_context.h"
#include "llvm/words.h"
#include "support/nearest.h"

namespace graph::llvm {
namespace {

std::string token_name(std::size_t kind) {
  const std::string name = Parser::symbol_name(static_cast<Parser::symbol_kind_type>(kind));
  return name.starts_with("a ") || name.starts_with("an ") ? name : quote(name);
}

/// The few tokens worth naming: those that could only prolong a type or a list of attributes are
/// never the fix.
std::vector<std::string> expected_tokens(const ErrorContext& context) {
  auto expected = context.expected;
  const auto drop = [&](std::initializer_list<TokenKind> kinds) {
    for (const TokenKind kind : kinds) expected.reset(static_cast<std::size_t>(kind));
  };
  if (context.expects(Tok::STAR)) drop({Tok::STAR, Tok::OPEN_PAREN});
  if (context.expects(Tok::ALIGN) && context.expects(Tok::WORD))
    drop({Tok::WORD, Tok::STRING, Tok::ALIGN});
  if (context.expects(Tok::OPEN_BRACE))
    drop({Tok::METADATA_NAME, Tok::COMDAT, Tok::PERSONALITY, Tok::ATTRIBUTE_GROUP});
  drop({Tok::ADDRSPACE, Tok::ATTACHMENT_COMMA, Tok::SINGLETHREAD, Tok::SYNCSCOPE,
        Tok::METADATA_NODE, Tok::FUNCTION_DATA, Tok::LINKAGE, Tok::BLOCK_LABEL});
  drop({Tok::KNOWN_STATEMENT, Tok::KNOWN_HEADER, Tok::KNOWN_ENTITY});
  // The parser has closed the list by default, but it could have gone on.
  if (context.expects(Tok::CLOSE_PAREN) && !context.is_cut_short()) expected.set(Tok::COMMA);
  std::vector<std::string> names;
  for (std::size_t kind = 0; kind < expected.size(); ++kind)
    if (expected[kind]) names.push_back(token_name(kind));
  return names;
}

std::string describe_expected(const ErrorContext& context) {
  if (context.expects(Tok::RET)) return "an instruction";
  if (context.expects(Tok::SIMPLE_CONSTANT))
    return context.expects(Tok::LOCAL_NAME) && context.expects(Tok::ASM) ? "a value" : "a constant";
  if (context.expects(Tok::SIMPLE_TYPE)) {
    if (context.before().kind == Tok::BR) return "'label' or 'i1'";
    if (context.tokens[0].kind == Tok::SWITCH && context.expects(Tok::CLOSE_SQUARE))
      return "a case or ']'";
    return context.before().kind == Tok::RET ? "a type or 'void'" : "a type";
  }
  if (context.expects(Tok::WORD) && context.before().kind == Tok::INTEGER &&
      context.expected.count() == 1)
    return "'x'";
  if (context.expects(Tok::BOOLEAN)) return "a predicate, such as 'eq',";
  const std::vector<std::string> names = expected_tokens(context);
  constexpr std::size_t most = 4;
  if (names.empty() || names.size() > most) return "";
  const std::string list = alternatives(names);
  return names.back().find(", such as") == std::string::npos ? list : list + ",";
}

/// What a word was meant to be, in a place that takes no open word.
std::string suggest_for(const ErrorContext& context, const std::string& word) {
  if (context.expects(Tok::SIMPLE_TYPE)) return suggest_type(word);
  if (context.expects(Tok::SIMPLE_CONSTANT) && !suggest_constant(word).empty())
    return suggest_constant(word);
  const bool called = context.text_after(context.whole_word(context.found)).starts_with('(');
  if (context.expects(Tok::LOCAL_NAME) && !called) return "%" + word;
  if (context.expects(Tok::GLOBAL_NAME)) return "@" + word;
  Nearest nearest(word);
  for (const std::string& name : expected_tokens(context))
    if (name[0] == '\'' && is_letter(name[1])) nearest.consider(name.substr(1, name.size() - 2));
  return nearest.best();
}

Diagnostic surplus(const ErrorContext& context) {
  if (is_one_of(context.found,
                {Tok::ALIGN, Tok::METADATA_NAME, Tok::SIMPLE_TYPE, Tok::OPEN_SQUARE}))
    return syntax_error(Span::at(context.before().span.end),
                        "expected ',' before " + context.describe_found());
  return syntax_error(context.found.span,
                      fmt::format("unexpected {} after the end of the {}", context.describe_found(),
                                  context.in_function() ? "instruction" : "definition"));
}

}  // namespace

Diagnostic explain_expectation(const ErrorContext& context) {
  if (context.follows_complete) return surplus(context);
  const std::string expected = describe_expected(context);
  const Span gap = Span::at(context.before().span.end);
  if (expected.empty())
    return syntax_error(context.is_cut_short() ? gap : context.found.span,
                        "did not expect " + context.describe_found() + " here");
  if (context.is_cut_short())
    return syntax_error(
        gap, "expected " + expected + " after " + quote(context.text_of(context.before())));
  if (is_word(context.found) || context.found.kind == Tok::C) {
    const Span span = context.whole_word(context.found);
    const std::string word(slice(context.text, span));
    return syntax_error(
        span, fmt::format("expected {}{} found {}{}", expected, expected.ends_with(',') ? "" : ",",
                          quote(word), did_you_mean(suggest_for(context, word))));
  }
  const bool punctuation = expected[0] == '\'' && !is_letter(expected[1]) && context.accepted > 0;
  return syntax_error(punctuation ? gap : context.found.span,
                      "expected " + expected + " before " + context.describe_found());
}

}  // namespace graph::llvm
