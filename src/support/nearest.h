#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace graph {

/// How many insertions, deletions, changes and swaps of neighbours turn one text into the other,
/// letter case aside. Any distance over `limit` comes back as `limit + 1`.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit);

/// Finds the candidate that a misspelt word most likely stands for; the first wins a tie.
class Nearest {
 public:
  /// Allows about one typo in three letters.
  explicit Nearest(std::string_view word);
  Nearest(std::string_view word, std::size_t limit) : word_(word), distance_(limit + 1) {}

  /// True if the candidate is the best so far.
  bool consider(std::string_view candidate);

  /// Empty if nothing came near.
  [[nodiscard]] const std::string& best() const { return best_; }

 private:
  std::string_view word_;
  std::size_t distance_;
  std::string best_;
};

/// A search takes time in proportion to the candidates, so only this many faults get a suggestion.
[[nodiscard]] constexpr std::size_t most_suggestions(std::size_t candidates) {
  constexpr std::size_t most_comparisons = 1'000'000;
  return std::clamp<std::size_t>(most_comparisons / (candidates + 1), 3, 100);
}

/// "; did you mean 'WORD'?", or nothing for an empty word.
[[nodiscard]] std::string did_you_mean(std::string_view word);

}  // namespace graph
