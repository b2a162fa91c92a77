#pragma once

#include <vector>

#include "passes/dataflow/dependences.h"

namespace graph {

/// What the page needs to shade where a value is live, and to slice from it.
struct ValueLinks {
  /// The blocks in which each value is live, as the first and the one past the last of each run.
  IdVector<ValueId, std::vector<BlockId>> live_runs;

  IdVector<ValueId, std::vector<dataflow::VertexId>> definers;
  dataflow::Dependences dependences;
};

}  // namespace graph
