#pragma once

#include <vector>

#include "ast/module.h"
#include "passes/adjacency.h"
#include "passes/resolve_labels.h"

namespace graph {

inline constexpr BlockId entry_block{0};

/// A function's control-flow graph. A target that is named twice has two edges.
struct Cfg {
  Adjacency<BlockId> successors;
  Adjacency<BlockId> predecessors;

  Cfg(std::size_t blocks, const std::vector<Arc<BlockId>>& edges)
      : successors(blocks, edges), predecessors(blocks, edges, Direction::backward) {}

  [[nodiscard]] std::size_t size() const { return successors.size(); }
  [[nodiscard]] IdRange<BlockId> blocks() const { return successors.nodes(); }
};

/// A jump to an undefined label makes no edge.
[[nodiscard]] Cfg build_cfg(const Function&, const Targets&);

}  // namespace graph
