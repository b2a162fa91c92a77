#pragma once

#include "output/model/annotations.h"
#include "passes/dataflow/slice.h"

namespace graph {

/// Marks the instructions of a slice, and fades the others and the blocks that have none.
void annotate_slice(const Function&, const IdVector<InstructionId, dataflow::Membership>&,
                    Annotations&);

}  // namespace graph
