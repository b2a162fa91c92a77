#pragma once

#include <string>
#include <vector>

#include "ast/code_token.h"

namespace graph {

/// A token as it is to be shown, which need not be how its file spells it.
struct ShownToken {
  CodeToken token;
  std::string text;  // It is printable.
  char gap = '\0';   // the space or line break before it, if any
};

using ShownCode = std::vector<ShownToken>;

/// What stands between two tokens of a text, as a ShownToken's `gap`.
[[nodiscard]] char gap_between(std::string_view text, Span previous, Span next);

[[nodiscard]] ShownCode as_written(std::string_view text, const std::vector<CodeToken>&);

[[nodiscard]] std::string on_one_line(const ShownCode&);

/// Cuts long code down to its start.
void abridge(ShownCode&);

/// Cuts two versions of long code down to the places where they differ.
void abridge(ShownCode& before, ShownCode& after);

}  // namespace graph
