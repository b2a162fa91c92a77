#include "llvm/verify/debug_records.h"

#include "llvm/syntax/scanner.h"

namespace graph::llvm {
namespace {

bool precedes_type(TokenKind kind) {
  return kind == Tok::OPEN_PAREN || kind == Tok::OPEN_BRACE || kind == Tok::COMMA ||
         kind == Tok::TO;
}

bool ends_operand(TokenKind kind) {
  return kind == Tok::COMMA || kind == Tok::ATTACHMENT_COMMA || kind == Tok::CLOSE_PAREN;
}

}  // namespace

// A local name is a value if it follows a type and ends an operand, and else it is a type's.
std::vector<RecordedValue> values_in_records(std::string_view text, std::span<const Span> records,
                                             StringPool& pool) {
  std::vector<RecordedValue> values;
  for (const Span record : records) {
    if (slice(text, record).find('%') == std::string_view::npos) continue;
    const std::vector<Token> tokens = tokenize(text, record);
    for (std::size_t i = 2; i + 1 < tokens.size(); ++i) {
      if (tokens[i].kind != Tok::LOCAL_NAME || precedes_type(tokens[i - 1].kind) ||
          !ends_operand(tokens[i + 1].kind))
        continue;
      const Span name = tokens[i].span;
      values.push_back({{parse_name(slice(text, name).substr(1), pool), name},
                        tokens[i - 1].kind == Tok::SIMPLE_TYPE ? tokens[i - 1].span : Span{}});
    }
  }
  return values;
}

}  // namespace graph::llvm
