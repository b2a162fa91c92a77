#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "output/model/picture.h"

namespace graph {

/// Graphviz makes room for only one label on an edge, and that label is the edge's position. So the
/// captions stand in cells at the foot of their block. Each target has one cell, and the edges to
/// that target leave from it.
class Ports {
 public:
  /// A row of more cells would be too wide to read, and in the end too wide for Graphviz.
  static constexpr std::size_t most_cells = 64;

  /// Starts over with the edges that leave one node.
  void assign(std::span<const Picture::Edge> edges);

  /// The captions; none if no edge has one.
  [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }

  /// Whether the captions are too many for cells. Each then starts with an edge's position.
  [[nodiscard]] bool is_legend() const { return cells_.size() > most_cells; }

  /// The cell that an edge leaves from, or `Picture::none`. `edge` is an index into the edges that
  /// `assign` was given.
  [[nodiscard]] std::uint32_t cell_of(std::size_t edge) const {
    return cells_.empty() || is_legend() ? Picture::none : cell_of_edge_[edge];
  }

 private:
  void group_by_target(std::span<const Picture::Edge> edges);
  void make_legend(std::span<const Picture::Edge> edges);

  std::vector<std::string_view> cells_;
  std::vector<std::uint32_t> cell_of_edge_;
  StringPool strings_;
};

}  // namespace graph
