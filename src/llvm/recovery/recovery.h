#pragma once

#include <optional>
#include <string_view>

#include "llvm/recovery/error_context.h"
#include "llvm/syntax/builder.h"
#include "llvm/syntax/pieces.h"

namespace graph::llvm {

/// Goes on after a syntax error. Bison pops the broken statement; this class scans it again,
/// reports it, hands the Builder what can be saved (its name, its jumps, a function's header), and
/// sets the scanner at the next statement. Line starts are its hint for where that is.
class Recovery {
 public:
  Recovery(std::string_view text, Scanner& scanner, Builder& builder, Diagnostics& diagnostics,
           Pieces& pieces)
      : text_(text),
        scanner_(scanner),
        builder_(builder),
        diagnostics_(diagnostics),
        pieces_(pieces) {}

  /// Remembers what the parser found and expected, which is gone once it has popped its stack.
  void note(const Parser::context& place);

  // `error` runs from the start of the broken statement or entity to the token found.
  void statement(Span error);
  void entity(Span error);

  /// After an entity that ends here, skips the pieces that have been parsed without an error.
  /// Returns false if no such piece starts with the next token.
  bool skip_sound_pieces(Offset end_of_entity);

 private:
  [[nodiscard]] std::optional<Span> find_lost_quote() const;
  ErrorContext survey(Span error);
  Offset true_start(ErrorContext& context, Offset start);
  Token next_token();
  void collect_tokens(ErrorContext& context, Offset start);
  bool report_placeholder(const ErrorContext& context);
  void report(ErrorContext& context);
  bool lacks_closing_brace(Span error);

  std::string_view text_;
  Scanner& scanner_;
  Builder& builder_;
  Diagnostics& diagnostics_;
  Pieces& pieces_;

  Token found_;
  std::bitset<Parser::YYNTOKENS> expected_;
  std::optional<Span> lost_quote_;          // the string that swallowed the end of its line
  std::optional<Offset> placeholder_body_;  // the start of the body with the latest placeholder
  Offset resumed_at_ = 0;
  Offset closing_brace_ = 0;  // one is known to stand here, ahead of any `define`
};

}  // namespace graph::llvm
