#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ast/module.h"

namespace graph::gimple {

/// The text that the AST points into. A statement has lost its locations and probabilities by now,
/// so it is printed anew, and each line remembers where in the dump it came from.
class PrintedText {
 public:
  Span put(std::string_view line, Span source) {
    const auto begin = static_cast<Offset>(text_.size());
    text_.append(line).append("\n");
    origins_.push_back({{begin, begin + static_cast<Offset>(line.size())}, source});
    last_line_ = line;
    return origins_.back().printed;
  }

  /// For a view into the line that was put last.
  [[nodiscard]] Mention mention_of(std::string_view part) const {
    if (part.empty()) return {};
    const Offset begin =
        origins_.back().printed.begin + static_cast<Offset>(part.data() - last_line_.data());
    return {Name(part), {begin, begin + static_cast<Offset>(part.size())}};
  }

  /// Where the last line ends.
  [[nodiscard]] Offset end() const { return origins_.back().printed.end; }

  void move_to(Module& module) {
    module.text = module.strings.keep(std::move(text_));
    module.origins = Origins(std::move(origins_));
  }

 private:
  std::string text_;
  std::string_view last_line_;
  std::vector<Origins::Entry> origins_;
};

}  // namespace graph::gimple
