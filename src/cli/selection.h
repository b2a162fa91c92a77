#pragma once

#include <string>
#include <vector>

#include "ast/module.h"

namespace graph {

/// Applies -f to one input after another, and remembers which patterns have matched.
class Selection {
 public:
  explicit Selection(const std::vector<std::string>& patterns);

  /// In source order; all the functions where there is no pattern.
  [[nodiscard]] std::vector<FunctionId> select(const Module&, unsigned threads);

  [[nodiscard]] bool all_matched() const;

  /// Throws Failure, with the nearest names, for a pattern that has matched nothing.
  void require_matches() const;

  struct Candidate {
    std::size_t distance;
    std::string name;
  };

 private:
  struct Pattern {
    std::string text;
    bool matched = false;
    bool declared = false;  // it names a function that has no body here
    std::vector<Candidate> nearest = {};
  };

  std::vector<Pattern> patterns_;
};

}  // namespace graph
