#pragma once

#include "cli/option_parser.h"
#include "support/text.h"

namespace graph {

/// What --show adds to the output.
struct ShowOptions {
  std::vector<std::string> lists;  // each with commas between its words

  /// `choices` are the words that the command takes.
  void declare(OptionParser&, WordList choices, const std::string& help);

  [[nodiscard]] bool has(std::string_view word) const;
};

}  // namespace graph
