#pragma once

#include "passes/dataflow/step_graph.h"

namespace graph::dataflow {

/// A graph in which a path leads from each write to each read that it reaches.
///
/// Its vertices are the accesses and, with higher ids, merges, at which several writes meet. Arcs
/// lead from writes and merges to merges and reads. A read has one arc at most.
struct UseDefChains {
  Adjacency<AccessId> forward;
  Adjacency<AccessId> backward;
  std::size_t access_count;

  [[nodiscard]] bool is_merge(AccessId id) const { return index_of(id) >= access_count; }

  /// The write or the merge that a read sees; `no_id` if none reaches it.
  [[nodiscard]] AccessId source_of(AccessId read) const {
    return backward[read].empty() ? no_id<AccessId> : backward[read][0];
  }
};

/// Needs steps that were built with Promotion::scalars. Throws TooComplex.
[[nodiscard]] UseDefChains link_uses(const StepGraph&, const LanguageRules&);

}  // namespace graph::dataflow
