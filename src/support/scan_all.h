// For the last section of a reentrant flex scanner, whose `yy` names stand for its own functions.
#pragma once

#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "support/tokens.h"

namespace graph {

/// The tokens of a text, with the end of the file last. `begin` may choose the state to start in.
static std::vector<Token> scan_all(std::string_view text, void (*begin)(yyscan_t) = nullptr) {
  yyscan_t scanner = nullptr;
  if (yylex_init(&scanner) != 0) throw std::bad_alloc();
  const std::unique_ptr<void, int (*)(yyscan_t)> owner(scanner, yylex_destroy);

  // flex writes into its buffer, and wants two NULs at the end.
  std::string buffer(text);
  buffer.append(2, '\0');
  yy_scan_buffer(buffer.data(), buffer.size(), scanner);
  if (begin != nullptr) begin(scanner);

  std::vector<Token> tokens;
  while (const int kind = yylex(scanner)) {
    const auto start = static_cast<Offset>(yyget_text(scanner) - buffer.data());
    tokens.push_back({kind, {start, start + static_cast<Offset>(yyget_leng(scanner))}});
  }
  tokens.push_back({0, Span::at(tokens.empty() ? 0 : tokens.back().span.end)});
  return tokens;
}

}  // namespace graph
