#pragma once

#include <span>
#include <string>
#include <vector>

#include "ast/module.h"
#include "support/prefix_index.h"

namespace graph {

/// Selects functions by name or glob, in one input after another, and remembers which patterns have
/// matched.
class Selection {
 public:
  explicit Selection(const std::vector<std::string>& patterns);

  /// Returns the matching functions in source order, or all functions if there is no pattern.
  [[nodiscard]] std::vector<FunctionId> select(const Module&, unsigned threads);

  /// The same for any list of functions, with or without bodies. It returns their indices.
  [[nodiscard]] std::vector<std::size_t> select(std::span<const Name>, const Notation&,
                                                unsigned threads);

  /// Adds what a selection with the same patterns has learnt from later inputs.
  void merge(const Selection& later);

  /// Whether select() could choose a function of this name, whatever others there are.
  [[nodiscard]] bool may_select(Name, const Notation&) const;

  /// Returns a message, which offers the nearest names, for each pattern that has matched nothing.
  /// There is no message if no input has been searched.
  [[nodiscard]] std::vector<std::string> describe_misses() const;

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

  struct Match;
  struct NamedFunction;

  [[nodiscard]] NamedFunction examine(std::size_t index, Name, const Notation&) const;
  [[nodiscard]] std::vector<NamedFunction> examine_all(const Module&, bool skipped_too,
                                                       unsigned threads) const;
  /// Each pattern chooses by the strictest test that any function passes.
  [[nodiscard]] std::vector<std::size_t> choose(std::span<const NamedFunction>);
  void find_nearest(std::span<const NamedFunction>, unsigned threads);

  std::vector<Pattern> patterns_;
  PrefixIndex starts_;  // of the patterns, up to the first character that is special in a glob
  bool has_searched_ = false;
};

}  // namespace graph
