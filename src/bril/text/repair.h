#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "support/diagnostics.h"
#include "support/tokens.h"

namespace graph::bril {

/// The tokens that the parser takes: `start` (PROGRAM or CODE), then those of `part` of the text,
/// with keywords and function headers told from other names. A missing ';', ':', '}' or sigil is
/// reported and put in, so that the code around it is read as it was meant.
///
/// All the tokens of a text would take several times its size, so they are made a batch at a time.
class RepairedTokens {
 public:
  RepairedTokens(int start, std::string_view text, Span part, Diagnostics&);
  ~RepairedTokens();

  int next(Span& span) {
    if (taken_ == batch_.size()) refill();
    const Token& token = batch_[taken_++];
    span = token.span;
    return token.kind;
  }

  /// The token that was handed out last, and the one before it.
  [[nodiscard]] Token current() const { return batch_[taken_ - 1]; }
  [[nodiscard]] Token previous() const { return batch_[taken_ - 2]; }

 private:
  class Mender;

  void refill();

  std::vector<Token> batch_;  // It starts with the last few tokens of the batch before.
  std::size_t taken_;
  std::unique_ptr<Mender> mender_;
};

}  // namespace graph::bril
