#pragma once

#include <string>
#include <vector>

#include "output/model/picture.h"

namespace graph {

/// Graph's own layout of a picture, as attributes for write_dot to add. With them, `neato -n2` has
/// nothing to do but draw.
struct DotPlacement {
  struct Edge {
    std::string caption;  // It is raw text, and stands beside the edge in place of its position.
    std::string attributes;
  };

  explicit DotPlacement(const Picture&);

  [[nodiscard]] const Edge& of(const Picture::Edge& edge, const Picture& picture) const {
    return edges[static_cast<std::size_t>(&edge - picture.edges.data())];
  }

  double width = 0;  // These two are in inches, without the titles.
  double height = 0;
  std::size_t total_span = 0;           // how many layers all the edges together go up or down
  IdVector<NodeId, std::string> nodes;  // Each text of attributes starts with a comma.
  std::vector<Edge> edges;
};

}  // namespace graph
