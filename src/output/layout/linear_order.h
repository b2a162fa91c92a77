#pragma once

#include "output/layout/layout.h"

namespace graph::layout {

struct ListedNode {
  NodeId node;
  std::uint32_t depth;  // of loops
  bool is_header;
};

/// The nodes one below the other, under the rules of the layers: only an edge that closes a cycle
/// goes up, and a loop's exits follow the whole loop. Where that leaves a choice, the hottest
/// successor comes next, and else the earliest node.
[[nodiscard]] std::vector<ListedNode> linear_order(const InputGraph&);

}  // namespace graph::layout
