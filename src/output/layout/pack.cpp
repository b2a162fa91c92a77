// Gives each column its x, in sweeps that come from the left and the right in turn. A sweep moves
// columns toward the side that it starts from, but not past their parents. So the first sweep
// settles the columns that hang on the right, the second those that hang on the left of these, and
// each further sweep those that change sides once more.
#include <algorithm>

#include "output/layout/columns.h"
#include "output/layout/skyline.h"

namespace graph::layout {
namespace {

/// Further sweeps would move only the columns that have changed sides very many times.
constexpr int most_sweeps = 6;
constexpr Length far_away = Length{1} << 60;

class Packer {
 public:
  explicit Packer(const Columns& columns)
      : columns_(columns), turns_(columns.all.size()), x_(columns.all.size(), far_away) {
    for (const ColumnId id : columns.all.ids()) {
      const Column& column = columns.all[id];
      if (column.parent == no_id<VertexId>) continue;
      const int before = turns_[columns.of[column.parent]];
      turns_[id] = before + (column.side == side_settled_by(before) ? 0 : 1);
    }
  }

  IdVector<ColumnId, Length> run() {
    const int sweeps = std::min(*std::max_element(turns_.begin(), turns_.end()) + 1, most_sweeps);
    for (int number = 0; number < sweeps; ++number) sweep(number);
    return std::move(x_);
  }

 private:
  static Column::Side side_settled_by(int sweep) {
    return sweep % 2 == 0 ? Column::right : Column::left;
  }

  /// For each column, the nearest ancestor that the sweep reaches before it reaches the column.
  [[nodiscard]] IdVector<ColumnId, VertexId> find_goals(Column::Side side) const {
    IdVector<ColumnId, VertexId> goals;
    for (const Column& column : columns_.all)
      goals.add(column.parent == no_id<VertexId> || column.side == side
                    ? column.parent
                    : goals[columns_.of[column.parent]]);
    return goals;
  }

  // A sweep from the right is the mirror image of one from the left. Multiplying by `side` does the
  // mirroring.
  void sweep(int number) {
    const Column::Side side = side_settled_by(number);
    const bool is_mirrored = side == Column::left;
    const IdVector<ColumnId, VertexId> goals = find_goals(side);
    Skyline skyline(-far_away);
    const auto settle = [&](ColumnId id) {
      const std::vector<Strip>& strips = columns_.all[id].strips;
      Length x = side * x_[id];
      if (turns_[id] >= number) {
        const VertexId goal = goals[id];
        Length least =
            goal == no_id<VertexId> ? 0 : side * (x_[columns_.of[goal]] + columns_.indent[goal]);
        for (const Strip& strip : strips)
          least = std::max(least, skyline.highest(strip.first_layer, strip.last_layer) +
                                      (is_mirrored ? strip.right : -strip.left));
        x = std::min(x, up_to_grid(least));
      }
      x_[id] = side * x;
      for (const Strip& strip : strips)
        skyline.cover(strip.first_layer, strip.last_layer,
                      x + (is_mirrored ? -strip.left : strip.right));
    };
    if (is_mirrored)
      std::for_each(columns_.in_order.rbegin(), columns_.in_order.rend(), settle);
    else
      std::for_each(columns_.in_order.begin(), columns_.in_order.end(), settle);
  }

  const Columns& columns_;
  IdVector<ColumnId, int> turns_;  // how often the side changes on the edge from the first column
  IdVector<ColumnId, Length> x_;
};

}  // namespace

IdVector<ColumnId, Length> pack(const Columns& columns) { return Packer(columns).run(); }

}  // namespace graph::layout
