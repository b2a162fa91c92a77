#include "llvm/code_tokens.h"

#include <bit>
#include <cstdlib>

#include "llvm/floats.h"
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

/// LLVM itself prints a `double` in hexadecimal where decimal would round it.
std::string_view usual_float(std::string_view written, StringPool& pool) {
  const std::optional<std::uint64_t> bits = bits_as_double(written);
  return bits ? pool.keep(fmt::format("0x{:X}", *bits)) : written;
}

Name name_in(TokenKind kind, std::string_view written, StringPool& pool) {
  switch (kind) {
    case Tok::LOCAL_NAME:
    case Tok::LOCAL_DEFINITION:
    case Tok::GLOBAL_NAME:
    case Tok::GLOBAL_DEFINITION:
      return parse_name(written.substr(1), pool);
    case Tok::METADATA_ID:
    case Tok::ATTRIBUTE_GROUP:
    case Tok::COMDAT_NAME:
      return name_with_sigil(written, pool);
    case Tok::BOOLEAN:
      return Name(std::string_view(written == "true" ? "1" : "0"));
    case Tok::FLOAT:
      return Name(usual_float(written, pool));
    case Tok::STRING:
      return parse_name(written, pool);
    default:
      return {};
  }
}

}  // namespace

std::vector<CodeToken> scan_code(std::string_view text, Span code, StringPool& pool) {
  const std::vector<Token> scanned = tokenize(text, code);
  std::vector<CodeToken> tokens;
  tokens.reserve(scanned.size());
  for (Token token : scanned) {
    // The `!` before a string is shown as the one before a brace is.
    if (token.kind == Tok::METADATA_STRING) {
      tokens.push_back({{token.span.begin, token.span.begin + 1}});
      token.span.begin = skip_trivia(text, token.span.begin + 1);
    }
    tokens.push_back(
        {token.span, kind_of(token.kind), name_in(token.kind, slice(text, token.span), pool)});
  }
  return tokens;
}

}  // namespace graph::llvm
