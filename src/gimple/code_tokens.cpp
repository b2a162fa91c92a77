#include "gimple/code_tokens.h"

#include "gimple/statements.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

constexpr WordList keywords = "if switch goto case default PHI __asm__";

CodeToken word_token(std::string_view word, Span span) {
  using enum CodeToken::Kind;
  if (contains(keywords, word)) return {span, opcode};
  return {span, is_temporary(word) ? value : plain, Name(word)};
}

/// `<L3>` and `<D.1234>` are labels that GCC made, and are known by the edges to them; `<T3fa>` is
/// a type that is spelt out beside it.
std::size_t serial_number_size(std::string_view rest) {
  if (rest[0] != '<') return 0;
  for (const std::string_view start : {"<L", "<D.", "<T"}) {
    if (!rest.starts_with(start)) continue;
    const std::size_t end =
        rest.find_first_not_of(start == "<T" ? "0123456789abcdef" : "0123456789", start.size());
    if (end > start.size() && end < rest.size() && rest[end] == '>') return end + 1;
  }
  return 0;
}

CodeToken token_at(std::string_view text, Offset at, bool is_phi) {
  using enum CodeToken::Kind;
  const auto until = [&](std::size_t end) {
    return Span{at, static_cast<Offset>(std::min(end, text.size()))};
  };
  const std::string_view rest = text.substr(at);
  if (rest[0] == '"') return {until(end_of_string(text, at)), literal};
  if (const std::size_t size = serial_number_size(rest)) return {until(at + size), aside};
  if (starts_name(rest[0]) || (rest[0] == '.' && rest.starts_with(".MEM_"))) {
    const bool is_field = text.substr(0, at).ends_with('.') || text.substr(0, at).ends_with("->");
    const Span span = until(end_of_name(text, at + 1));
    if (is_field)
      return {span, plain, is_numbered(slice(text, span)) ? Name(slice(text, span)) : Name()};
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
  for (Offset at = code.begin; at < text.size();) {
    if (text[at] == ' ' || text[at] == '\n')
      ++at;
    else
      at = tokens.emplace_back(token_at(text, at, is_phi)).span.end;
  }
  return tokens;
}

}  // namespace graph::gimple
