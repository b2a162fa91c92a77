#include "llvm/code_tokens.h"

#include "llvm/notation.h"
#include "llvm/syntax/scanner.h"

namespace graph::llvm {
namespace {

CodeToken::Kind kind_of(TokenKind kind) {
  switch (kind) {
    case Tok::SIMPLE_TYPE:
    case Tok::VOID:
    case Tok::LABEL:
    case Tok::METADATA:
    case Tok::LOCAL_NAME:
    case Tok::LOCAL_DEFINITION:
      return CodeToken::Kind::type;
    case Tok::INTEGER:
    case Tok::FLOAT:
    case Tok::BOOLEAN:
    case Tok::SIMPLE_CONSTANT:
    case Tok::STRING:
    case Tok::METADATA_STRING:
      return CodeToken::Kind::literal;
    case Tok::GLOBAL_NAME:
    case Tok::GLOBAL_DEFINITION:
      return CodeToken::Kind::global;
    case Tok::METADATA_NAME:
    case Tok::METADATA_ID:
    case Tok::ATTRIBUTE_GROUP:
      return CodeToken::Kind::aside;
    default:
      return CodeToken::Kind::plain;
  }
}

}  // namespace

std::vector<CodeToken> scan_code(std::string_view text, Span code, StringPool& pool) {
  std::vector<CodeToken> tokens;
  for (Token token : tokenize(text, code)) {
    // The `!` before a string is shown as the one before a brace is.
    if (token.kind == Tok::METADATA_STRING) {
      tokens.push_back({{token.span.begin, token.span.begin + 1}});
      token.span.begin = skip_trivia(text, token.span.begin + 1);
    }
    CodeToken& added = tokens.emplace_back(CodeToken{token.span, kind_of(token.kind)});
    if (added.kind == CodeToken::Kind::global)
      added.name = parse_name(slice(text, token.span).substr(1), pool);
  }
  return tokens;
}

}  // namespace graph::llvm
