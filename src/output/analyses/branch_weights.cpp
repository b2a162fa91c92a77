// Weighs each edge by how often it is taken, where the input has a profile or an estimate.
#include "output/analyses/analyses.h"

namespace graph {

void annotate_branch_weights(const AnalysisInput& input, Annotations& annotations) {
  for (const SuccessorId id : input.function.successors.ids())
    if (const float share = input.function.successors[id].share; share != unknown_share)
      annotations.edges[id].weight = share;
}

}  // namespace graph
