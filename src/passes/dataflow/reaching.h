#pragma once

#include "passes/dataflow/bit_sets.h"
#include "passes/dataflow/solver.h"
#include "passes/dataflow/step_graph.h"

namespace graph::dataflow {

enum class WriteId : std::uint32_t {};

/// A definition reaches where some path leads from it, with no whole write of its variable on the
/// way.
///
/// Only a node's last write of a variable can reach another node, so only those are numbered. It
/// stands for the node's earlier writes of parts too.
struct ReachingDefinitions {
  /// `is_wanted` says which variables to follow.
  ReachingDefinitions(const StepGraph&, const IdVector<VariableId, bool>& is_wanted);

  /// The members of a set that define one variable.
  [[nodiscard]] BitSet only_of(VariableId variable, BitSet set) {
    return sets.intersect(set, all_of[variable]);
  }

  IdVector<WriteId, AccessId> writes;  // those of one variable are consecutive
  BitSets<WriteId> sets;
  IdVector<VariableId, BitSet> all_of;
  Solution<BitSet> reaching;
};

}  // namespace graph::dataflow
