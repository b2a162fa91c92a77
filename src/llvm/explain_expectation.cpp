#include "llvm/words.h"
#include "llvm/wreck.h"
#include "support/nearest.h"

namespace graph::llvm {
namespace {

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
  for (const TokenKind kind : joined_tokens) drop({kind});
  // The parser has closed the list by default, but it could have gone on.
  if (wreck.expects(Tok::CLOSE_PAREN) && !wreck.is_cut_short()) expected.set(Tok::COMMA);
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
    if (wreck.before().kind == Tok::BR) return "'label' or 'i1'";
    if (wreck.tokens[0].kind == Tok::SWITCH && wreck.expects(Tok::CLOSE_SQUARE))
      return "a case or ']'";
    return wreck.before().kind == Tok::RET ? "a type or 'void'" : "a type";
  }
  if (wreck.expects(Tok::WORD) && wreck.before().kind == Tok::INTEGER &&
      wreck.expected.count() == 1)
    return "'x'";
  if (wreck.expects(Tok::BOOLEAN)) return "a predicate, such as 'eq',";
  const std::vector<std::string> names = expected_tokens(wreck);
  constexpr std::size_t most = 4;
  if (names.empty() || names.size() > most) return "";
  const std::string list = alternatives(names);
  return names.back().find(", such as") == std::string::npos ? list : list + ",";
}

/// What a word was meant to be, in a place that takes no open word.
std::string suggest_for(const Wreck& wreck, const std::string& word) {
  if (wreck.expects(Tok::SIMPLE_TYPE)) return suggest_type(word);
  if (wreck.expects(Tok::SIMPLE_CONSTANT) && !suggest_constant(word).empty())
    return suggest_constant(word);
  const bool called = wreck.text_after(wreck.whole_word(wreck.found)).starts_with('(');
  if (wreck.expects(Tok::LOCAL_NAME) && !called) return "%" + word;
  if (wreck.expects(Tok::GLOBAL_NAME)) return "@" + word;
  Nearest nearest(word);
  for (const std::string& name : expected_tokens(wreck))
    if (name[0] == '\'' && is_letter(name[1])) nearest.consider(name.substr(1, name.size() - 2));
  return nearest.best();
}

Diagnostic surplus(const Wreck& wreck) {
  if (is_one_of(wreck.found, {Tok::ALIGN, Tok::METADATA_NAME, Tok::SIMPLE_TYPE, Tok::OPEN_SQUARE}))
    return syntax_error(Span::at(wreck.before().span.end),
                        "expected ',' before " + wreck.describe_found());
  return syntax_error(wreck.found.span,
                      fmt::format("unexpected {} after the end of the {}", wreck.describe_found(),
                                  wreck.in_function() ? "instruction" : "definition"));
}

}  // namespace

Diagnostic explain_expectation(const Wreck& wreck) {
  if (wreck.follows_complete) return surplus(wreck);
  const std::string expected = describe_expected(wreck);
  const Span gap = Span::at(wreck.before().span.end);
  if (expected.empty())
    return syntax_error(wreck.is_cut_short() ? gap : wreck.found.span,
                        "did not expect " + wreck.describe_found() + " here");
  if (wreck.is_cut_short())
    return syntax_error(gap,
                        "expected " + expected + " after " + quote(wreck.text_of(wreck.before())));
  if (is_word(wreck.found) || wreck.found.kind == Tok::C) {
    const Span span = wreck.whole_word(wreck.found);
    const std::string word(slice(wreck.text, span));
    return syntax_error(
        span, fmt::format("expected {}{} found {}{}", expected, expected.ends_with(',') ? "" : ",",
                          quote(word), did_you_mean(suggest_for(wreck, word))));
  }
  const bool punctuation = expected[0] == '\'' && !is_letter(expected[1]) && wreck.accepted > 0;
  return syntax_error(punctuation ? gap : wreck.found.span,
                      "expected " + expected + " before " + wreck.describe_found());
}

}  // namespace graph::llvm
