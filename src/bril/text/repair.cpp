#include "bril/text/repair.h"

#include "bril/program.h"
#include "bril/text/tokens.h"
#include "support/foreign_text.h"
#include "support/source.h"
#include "support/text.h"

namespace graph::bril {
namespace {

// A repair looks this many tokens ahead and behind at most.
constexpr std::size_t context_tokens = 3;

/// The tokens of a batch fit in the processor's cache.
constexpr std::size_t batch_bytes = 16384;

}  // namespace

class RepairedTokens::Mender {
 public:
  Mender(int start, std::string_view text, Span part, std::vector<Token>& mended,
         Diagnostics& diagnostics)
      : text_(text),
        unscanned_(part),
        end_(part.begin),
        diagnostics_(diagnostics),
        is_code_(start == Tok::CODE),
        place_(is_code_ ? Place::body : Place::top),
        mended_(mended) {}

  /// Appends to the mended tokens, though perhaps nothing. The end of the file repeats for ever.
  void mend_batch() {
    scan_batch();
    for (; at_ + context_tokens < tokens_.size(); ++at_) {
      Token token = tokens_[at_];
      if (token.is(Tok::INVALID) && is_foreign_blank(token)) continue;
      if (place_ == Place::body) in_body(token);
      if (place_ == Place::import) in_import(token);
      if (place_ == Place::top) at_top(token);
      mended_.push_back(token);
    }
  }

 private:
  enum class Place : std::uint8_t { top, import, body };

  /// No token holds a line end, so a batch can stop at any line end.
  void scan_batch() {
    tokens_.erase(tokens_.begin(), tokens_.begin() + static_cast<std::ptrdiff_t>(at_));
    at_ = 0;
    const std::string_view rest = slice(text_, unscanned_);
    const std::string_view lines = rest.substr(0, rest.find('\n', batch_bytes));
    const Offset base = unscanned_.begin;
    unscanned_.begin += static_cast<Offset>(lines.size());
    for (const Token& token : scan(lines)) {
      if (token.is(Tok::END)) break;
      end_ = base + token.span.end;
      tokens_.push_back({token.kind, {base + token.span.begin, end_}});
    }
    if (unscanned_.empty())
      tokens_.insert(tokens_.end(), 1 + context_tokens, {Tok::END, Span::at(end_)});
  }

  [[nodiscard]] const Token& ahead(std::size_t count) const { return tokens_[at_ + count]; }
  [[nodiscard]] const Token& behind(std::size_t count) const {
    return mended_[mended_.size() - count];
  }
  [[nodiscard]] std::string_view text_of(Token token) const { return slice(text_, token.span); }

  [[nodiscard]] bool line_ends_between(Token a, Token b) const {
    const std::string_view gap = slice(text_, {a.span.end, b.span.begin});
    return std::any_of(gap.begin(), gap.end(), is_line_end);
  }

  /// Whether the token `count` places back is the last before an instruction or a label.
  [[nodiscard]] bool ends_item(std::size_t count) const {
    return behind(count).is(Tok::SEMICOLON, Tok::OPEN_BRACE, Tok::CODE) ||
           (behind(count).is(Tok::COLON) && behind(count + 1).is(Tok::LABEL));
  }

  /// Such a blank is an error, but reading it as a space keeps the rest of the line.
  bool is_foreign_blank(Token token) {
    const auto message = diagnose_blank(first_character(text_of(token)).code);
    if (message && token.span.begin >= reported_up_to_) {
      diagnostics_.error("foreign-character", token.span, "{}", *message);
      reported_up_to_ = text_.find_first_of("\r\n", token.span.end);
    }
    return message.has_value();
  }

  void put(int kind, std::string_view fault) {
    const Span place = Span::at(behind(1).span.end);
    if (!fault.empty()) diagnostics_.error("syntax", place, "{}", fault);
    mended_.push_back({kind, place});
  }

  void at_top(Token& token) {
    const bool starts_declaration = behind(1).is(Tok::PROGRAM, Tok::CLOSE_BRACE, Tok::SEMICOLON);
    if (token.is(Tok::OPEN_BRACE)) place_ = Place::body;
    if (token.is(Tok::FUNCTION) && !ahead(1).is(Tok::SEMICOLON)) token.kind = Tok::HEADER;
    if (!token.is(Tok::NAME) || !starts_declaration) return;
    if (text_of(token) == "struct") {
      token.kind = Tok::STRUCT;
    } else if (text_of(token) == "from") {
      token.kind = Tok::FROM;
      place_ = Place::import;
    } else if (ahead(1).is(Tok::OPEN_BRACE, Tok::OPEN_PAREN)) {
      diagnostics_.error("syntax", token.span, "a function's name starts with '@', as in {}",
                         quote_function({text_of(token)}));
      token.kind = Tok::HEADER;
    }
  }

  void in_import(Token& token) {
    if (text_of(token) == "import") token.kind = Tok::IMPORT;
    if (text_of(token) == "as") token.kind = Tok::AS;
    if (behind(1).is(Tok::FUNCTION) && token.is(Tok::FUNCTION, Tok::NAME) &&
        line_ends_between(behind(1), token))
      put(Tok::SEMICOLON, "missing ';' after the import");
    if (behind(1).is(Tok::SEMICOLON) || token.is(Tok::OPEN_BRACE)) place_ = Place::top;
  }

  void in_body(Token& token) {
    const bool leaves = token.is(Tok::END, Tok::CLOSE_BRACE) || starts_header(token);
    if (behind(1).is(Tok::LABEL) && ends_item(2) && !token.is(Tok::COLON))
      put(Tok::COLON, "missing ':' after the label");
    if ((leaves || starts_item(token)) && !ends_item(1)) end_instruction();
    if (leaves && !is_code_) {
      if (!token.is(Tok::CLOSE_BRACE)) put(Tok::CLOSE_BRACE, "missing '}' to end the function");
      place_ = Place::top;
    }
    if (is_label_without_dot(token) && ends_item(1)) {
      diagnostics_.error("syntax", token.span, "a label starts with '.', as in {}",
                         quote_label({text_of(token)}));
      token.kind = Tok::LABEL;
    }
  }

  /// Where the instruction stops short as well, the parser says what it lacks.
  void end_instruction() {
    put(Tok::SEMICOLON, is_operand(behind(1)) ? "missing ';' after the instruction" : "");
  }

  static bool is_operand(Token token) {
    return token.is(Tok::NAME, Tok::FUNCTION, Tok::LABEL, Tok::INTEGER, Tok::REAL, Tok::CHARACTER);
  }

  [[nodiscard]] bool starts_header(Token token) const {
    return token.is(Tok::FUNCTION) && line_ends_between(behind(1), token) &&
           ahead(1).is(Tok::OPEN_BRACE, Tok::OPEN_PAREN, Tok::COLON);
  }

  /// Only a label or a destination comes before ':' or '=', and nothing follows a constant.
  [[nodiscard]] bool starts_item(Token token) const {
    if (!token.is(Tok::NAME, Tok::LABEL) || !is_operand(behind(1))) return false;
    return (ahead(1).is(Tok::COLON, Tok::EQUALS) || text_of(behind(2)) == "const") &&
           line_ends_between(behind(1), token);
  }

  [[nodiscard]] bool is_label_without_dot(Token token) const {
    return token.is(Tok::NAME) && ahead(1).is(Tok::COLON) &&
           line_ends_between(ahead(1), ahead(2)) &&
           (!ahead(3).is(Tok::EQUALS, Tok::OPEN_ANGLE, Tok::SEMICOLON) ||
            text_of(ahead(2)) == "ret");
  }

  std::string_view text_;
  Span unscanned_;
  Offset end_;  // of the last token that was scanned
  Diagnostics& diagnostics_;
  bool is_code_;
  Place place_;
  std::vector<Token> tokens_;
  std::vector<Token>& mended_;
  std::size_t at_ = 0;
  std::size_t reported_up_to_ = 0;
};

RepairedTokens::RepairedTokens(int start, std::string_view text, Span part,
                               Diagnostics& diagnostics)
    : batch_(context_tokens),
      taken_(context_tokens),
      mender_(std::make_unique<Mender>(start, text, part, batch_, diagnostics)) {
  batch_.push_back({start, Span::at(part.begin)});
}

RepairedTokens::~RepairedTokens() = default;

void RepairedTokens::refill() {
  batch_.erase(batch_.begin(), batch_.end() - context_tokens);
  taken_ = context_tokens;
  while (batch_.size() == taken_) mender_->mend_batch();
}

}  // namespace graph::bril
