#include "bril/typescript/tokens.h"

namespace graph::bril::typescript {
namespace {

class Preparer {
 public:
  Preparer(const std::vector<Token>& tokens, std::string_view text)
      : tokens_(tokens), text_(text) {}

  std::vector<Token> run() {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const Token token = tokens_[at];
      if (ends_statement_before(token)) add({Tok::SEMICOLON, Span::at(behind(1).span.end)});
      const bool starts_import =
          token.is(Tok::IMPORT) && behind(1).is(Tok::END, Tok::SEMICOLON, Tok::CLOSE_BRACE);
      if (const std::size_t last = starts_import ? end_of_import(at) : at; last != at)
        at = last;
      else if (token.is(Tok::ORDER))
        add_angle(token);
      else
        add(token);
    }
    return std::move(prepared_);
  }

 private:
  [[nodiscard]] Token behind(std::size_t count) const {
    return count <= prepared_.size() ? prepared_[prepared_.size() - count] : Token{};
  }
  [[nodiscard]] std::string_view text_of(Token token) const { return slice(text_, token.span); }

  /// An import runs to the string that names its module. Without one it is left for the parser to
  /// refuse.
  [[nodiscard]] std::size_t end_of_import(std::size_t start) const {
    std::size_t at = start + 1;
    while (tokens_[at].is(Tok::NAME, Tok::PRODUCT, Tok::COMMA, Tok::OPEN_BRACE, Tok::CLOSE_BRACE,
                          Tok::EQUALS, Tok::OPEN_PAREN))
      ++at;
    if (!tokens_[at].is(Tok::STRING)) return start;
    return tokens_[at + 1].is(Tok::CLOSE_PAREN) ? at + 1 : at;
  }

  /// Only Pointer and the members of `mem` take a type.
  void add_angle(Token token) {
    const std::string_view angle = text_of(token);
    if (angle == "<" && (text_of(behind(1)) == "Pointer" || behind(2).is(Tok::DOT))) {
      ++open_types_;
      add({Tok::OPEN_TYPE, token.span});
    } else if (angle[0] == '>' && open_types_ > 0) {
      --open_types_;
      add({Tok::CLOSE_TYPE, {token.span.begin, token.span.begin + 1}});
      if (angle == ">=") add({Tok::EQUALS, {token.span.begin + 1, token.span.end}});
    } else {
      add(token);
    }
  }

  void add(Token token) {
    if (token.is(Tok::FUNCTION)) in_header_ = true;
    if (token.is(Tok::OPEN_BRACE)) in_header_ = false;
    if (token.is(Tok::OPEN_PAREN))
      conditions_.push_back(behind(1).is(Tok::IF, Tok::FOR, Tok::WHILE));
    if (token.is(Tok::CLOSE_PAREN) && !conditions_.empty()) {
      could_end_ = !conditions_.back();
      conditions_.pop_back();
    } else if (!token.is(Tok::STEP)) {  // which ends a statement only where it follows its operand
      could_end_ = token.is(Tok::NAME, Tok::BIGINT, Tok::NUMBER, Tok::BOOLEAN, Tok::CLOSE_TYPE,
                            Tok::RETURN, Tok::BREAK, Tok::CONTINUE);
    }
    if (token.is(Tok::STEP) && behind(1).is(Tok::RETURN)) could_end_ = false;
    prepared_.push_back(token);
  }

  [[nodiscard]] bool ends_statement_before(Token next) const {
    if (!could_end_ || in_header_ || !conditions_.empty() || next.is(Tok::SEMICOLON)) return false;
    if (next.is(Tok::CLOSE_BRACE, Tok::END)) return true;
    const std::string_view gap = slice(text_, {behind(1).span.end, next.span.begin});
    if (gap.find_first_of("\r\n") == std::string_view::npos) return false;
    const bool continues =
        next.is(Tok::EQUALS, Tok::COMPOUND, Tok::OR, Tok::AND, Tok::EQUALITY, Tok::ORDER, Tok::PLUS,
                Tok::MINUS, Tok::PRODUCT, Tok::DOT, Tok::COMMA, Tok::COLON, Tok::OPEN_PAREN);
    return !continues || behind(1).is(Tok::RETURN, Tok::BREAK, Tok::CONTINUE);
  }

  const std::vector<Token>& tokens_;
  std::string_view text_;
  std::vector<Token> prepared_;
  std::vector<bool> conditions_;  // for each open '(', whether a statement follows its ')'
  std::size_t open_types_ = 0;
  bool in_header_ = false;
  bool could_end_ = false;  // a statement, with the last token
};

}  // namespace

std::vector<Token> prepare(const std::vector<Token>& tokens, std::string_view text) {
  return Preparer(tokens, text).run();
}

}  // namespace graph::bril::typescript
