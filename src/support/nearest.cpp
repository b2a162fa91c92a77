#include "support/nearest.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "support/text.h"

namespace graph {
namespace {

/// The table is quadratic, and nobody mistypes a name in more places than this.
constexpr std::size_t longest_difference = 128;

bool alike(char a, char b) { return a == b || (is_letter(a) && (a ^ b) == 0x20); }

void drop_common_ends(std::string_view& a, std::string_view& b) {
  while (!a.empty() && !b.empty() && alike(a.front(), b.front())) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  while (!a.empty() && !b.empty() && alike(a.back(), b.back())) {
    a.remove_suffix(1);
    b.remove_suffix(1);
  }
}

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit) {
  if (a.size() < b.size()) std::swap(a, b);
  if (a.size() - b.size() > limit) return limit + 1;
  drop_common_ends(a, b);
  if (b.empty()) return a.size();
  if (limit == 0 || a.size() > longest_difference) return limit + 1;

  // A row depends on the two before it.
  std::array<std::array<std::size_t, longest_difference + 1>, 4> rows;
  const auto cell = [&](std::size_t i, std::size_t j) -> auto& { return rows[i % rows.size()][j]; };
  std::iota(&cell(0, 0), &cell(0, b.size()) + 1, 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    std::size_t least = cell(i, 0) = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = alike(a[i - 1], b[j - 1]) ? 0 : 1;
      cell(i, j) = std::min({cell(i - 1, j) + 1, cell(i, j - 1) + 1, cell(i - 1, j - 1) + change});
      if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
        cell(i, j) = std::min(cell(i, j), cell(i - 2, j - 2) + 1);
      least = std::min(least, cell(i, j));
    }
    if (least > limit) return limit + 1;
  }
  return std::min(cell(a.size(), b.size()), limit + 1);
}

Nearest::Nearest(std::string_view word)
    : Nearest(word, std::min<std::size_t>((word.size() + 1) / 3, 8)) {}

bool Nearest::consider(std::string_view candidate) {
  if (distance_ == 0) return false;
  const std::size_t distance = edit_distance(word_, candidate, distance_ - 1);
  if (distance == distance_) return false;
  distance_ = distance;
  best_ = candidate;
  return true;
}

std::string did_you_mean(std::string_view word) {
  return word.empty() ? "" : "; did you mean " + quote(word) + "?";
}

}  // namespace graph
