#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "output/writers/text_rows.h"

namespace graph {

/// The arrows beside a listing. All the jumps to one row share one vertical line, which runs in a
/// lane of the gutter.
class Gutter {
 public:
  /// More would push the code off the screen, and nobody can follow so many lines.
  static constexpr std::size_t most_lanes = 12;

  struct Arrow {
    std::size_t target;                // a row
    std::vector<std::size_t> sources;  // rows, in order
  };

  /// Short arrows get the inner lanes. Where the lanes run out, the longest are left out.
  explicit Gutter(std::vector<Arrow>);

  [[nodiscard]] bool has_arrow_to(std::size_t row) const { return targets_.contains(row); }

  /// What stands to the left of a row.
  [[nodiscard]] std::string draw(std::size_t row, const TextPen&) const;

  /// What stands to the left of any further rows between this one and the next.
  [[nodiscard]] std::string draw_between(std::size_t row, const TextPen&) const;

 private:
  struct Line {
    std::size_t bottom;
    Arrow arrow;
  };
  using Lane = std::map<std::size_t, Line>;  // by the top row

  [[nodiscard]] static const Lane::value_type* line_at(const Lane&, std::size_t row);

  std::vector<Lane> lanes_;        // from the innermost
  std::set<std::size_t> targets_;  // of the arrows that got a lane
};

}  // namespace graph
