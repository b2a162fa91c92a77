#include "llvm/code_tokens.h"

#include "llvm/notation.h"
#include "llvm/syntax/skim.h"
#include "llvm/words.h"

namespace graph::llvm {
namespace {

constexpr WordList type_words =
    "ptr void label float double half bfloat metadata token x86_fp80 fp128 ppc_fp128 x86_mmx "
    "x86_amx";
constexpr WordList literal_words = "true false null undef poison none zeroinitializer";

bool is_type(std::string_view word) {
  return (word[0] == 'i' && is_number(word.substr(1))) || is_byte_type(word) ||
         contains(type_words, word);
}

/// As in `1`, `-inf`, `f0x3C00` and `u0xFF`.
bool starts_number(std::string_view code) {
  return is_digit(code[0]) || code[0] == '-' || code[0] == '+' ||
         contains("f0x u0x s0x", code.substr(0, 3));
}

class CodeScanner {
 public:
  CodeScanner(std::string_view text, Name function, StringPool& pool)
      : text_(text), function_(function), pool_(pool) {}

  std::vector<CodeToken> run(Offset from) {
    for (Offset at = skip_trivia(text_, from); at < text_.size();) {
      tokens_.push_back(token_at(at));
      at = skip_trivia(text_, tokens_.back().span.end);
    }
    return std::move(tokens_);
  }

 private:
  using enum CodeToken::Kind;

  [[nodiscard]] std::string_view earlier(std::size_t steps) const {
    return steps > tokens_.size() ? "" : slice(text_, tokens_[tokens_.size() - steps].span);
  }

  /// After `label`, at the end of a phi's entry, or in a `blockaddress`.
  [[nodiscard]] bool is_label(Span span) const {
    if (earlier(1) != ",") return earlier(1) == "label";
    return text_.substr(skip_trivia(text_, span.end)).starts_with(']') ||
           earlier(4) == "blockaddress";
  }

  CodeToken name_at(Offset at) {
    const Span span = {at, end_of_word(text_, at + 1)};
    if (text_[at] == '%' && !is_label(span)) return {span, type};
    // A block of another function is none of this one's labels.
    if (earlier(4) == "blockaddress" && earlier(1) == "," &&
        tokens_[tokens_.size() - 2].name != function_)
      return {span, literal};
    const Name name = parse_name(slice(text_, span).substr(1), pool_);
    return {span, text_[at] == '@' ? global : label, name};
  }

  /// A number goes on past the sign of its exponent, and a NaN includes its payload.
  [[nodiscard]] CodeToken number_at(Offset at) const {
    Span span = {at, end_of_name(text_, at + 1)};
    const std::string_view rest = text_.substr(span.end);
    if (rest.starts_with('+')) span.end = end_of_name(text_, span.end + 1);
    if (rest.starts_with('(') && slice(text_, span).ends_with("nan")) {
      span.end = end_of_name(text_, span.end + 1);
      if (text_.substr(span.end).starts_with(')')) ++span.end;
    }
    return {span, literal};
  }

  [[nodiscard]] CodeToken word_at(Offset at) const {
    const Span span = {at, end_of_name(text_, at)};
    const std::string_view word = slice(text_, span);
    if (is_type(word)) return {span, type};
    return {span, contains(literal_words, word) ? literal : plain};
  }

  CodeToken token_at(Offset at) {
    const char first = text_[at];
    if (first == '%' || first == '@') return name_at(at);
    if (first == '"') return {{at, end_of_word(text_, at)}, literal};
    if (first == '!' || first == '#') {
      const Span span = {at, end_of_name(text_, at + 1)};
      // As in `!dbg !3` and `#0`, but not in `!DIExpression()`.
      return {span, span.size() > 1 && !text_.substr(span.end).starts_with('(') ? aside : plain};
    }
    if (starts_number(text_.substr(at))) return number_at(at);
    if (is_name_character(first)) return word_at(at);
    const auto size = static_cast<Offset>(first_character(text_.substr(at)).size);
    return {{at, at + std::max<Offset>(size, 1)}};
  }

  std::string_view text_;
  Name function_;
  StringPool& pool_;
  std::vector<CodeToken> tokens_;
};

}  // namespace

std::vector<CodeToken> scan_code(std::string_view text, Span code, const Function& function,
                                 StringPool& pool) {
  return CodeScanner(text.substr(0, code.end), function.mention.name, pool).run(code.begin);
}

}  // namespace graph::llvm
