#pragma once

#include "passes/dataflow/bit_sets.h"
#include "passes/dataflow/solver.h"
#include "passes/dataflow/step_graph.h"

namespace graph::dataflow {

/// A variable is live where some path leads on to a read of it, with no whole write on the way.
struct Liveness {
  explicit Liveness(const StepGraph&);

  BitSets<VariableId> sets;
  Solution<BitSet> live;
};

}  // namespace graph::dataflow
