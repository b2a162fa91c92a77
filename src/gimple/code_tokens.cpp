#include "gimple/code_tokens.h"

#include "gimple/statements.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

constexpr WordList keywords = "if switch goto case default PHI __asm__";

CodeToken word_token(std::string_view word, Span span) {
  using enum CodeToken::Kind;
  if (contains(keywords, word)) return {span, opcode};
  // GCC does not declare its temporaries in every dump, and so they may be no operands.
  const bool is_temporary = word.find('.') != std::string_view::npos ||
                            (word.starts_with('_') && is_number(word.substr(1)));
  return {span, is_temporary ? value : plain, Name(word)};
}

/// `<L3>` and `<D.1234>` are labels that GCC made, and are known by the edges to them.
std::size_t made_up_label_size(std::string_view rest) {
  if (!rest.starts_with("<L") && !rest.starts_with("<D.")) return 0;
  const std::size_t end = rest.find_first_not_of("0123456789", rest[1] == 'L' ? 2 : 3);
  return end < rest.size() && rest[end] == '>' && is_digit(rest[end - 1]) ? end + 1 : 0;
}

CodeToken token_at(std::string_view text, Offset at, bool is_phi) {
  using enum CodeToken::Kind;
  const auto until = [&](std::size_t end) {
    return Span{at, static_cast<Offset>(std::min(end, text.size()))};
  };
  const std::string_view rest = text.substr(at);
  if (rest[0] == '"') return {until(end_of_string(text, at)), literal};
  if (const std::size_t size = made_up_label_size(rest)) return {until(at + size), aside};
  const bool is_field = text.substr(0, at).ends_with('.') || text.substr(0, at).ends_with("->");
  if (starts_name(rest[0]) || rest.starts_with(".MEM_")) {
    const Span span = until(end_of_name(text, at + 1));
    // A base class is a field with a number, as in `a.D.28856`.
    if (is_field) return {span, rest.starts_with("D.") ? aside : plain};
    CodeToken token = word_token(slice(text, span), span);
    // `n_5(D)` is what `n` held at the start, as a parameter does.
    if (text.substr(span.end).starts_with("(D)"))
      token.name = Name(without_version(slice(text, span)));
    return token;
  }
  if (!is_digit(rest[0])) return {until(at + 1)};
  const Span span = until(end_of_name(text, at));
  const std::string_view after = text.substr(span.end);
  const bool is_source = is_phi && text[at - 1] == '(' &&
                         (after.starts_with("), ") || after == ")>");  // as in `<i_1(2), 0(3)>`
  return is_source ? CodeToken{span, label, Name(leading_number(rest))} : CodeToken{span, literal};
}

}  // namespace

std::vector<CodeToken> scan_code(std::string_view text, Span code, StringPool& /*pool*/) {
  text = text.substr(0, code.end);
  const bool is_phi = slice(text, code).starts_with("# ");
  std::vector<CodeToken> tokens;
  for (std::size_t at = code.begin; (at = text.find_first_not_of(" \n", at)) < text.size();) {
    tokens.push_back(token_at(text, static_cast<Offset>(at), is_phi));
    at = tokens.back().span.end;
  }
  return tokens;
}

}  // namespace graph::gimple
