#pragma once

#include "ast/module.h"
#include "support/diagnostics.h"

namespace graph {

/// The block that each successor reference leads to; `no_id` where its label is undefined.
using Targets = IdVector<SuccessorId, BlockId>;

/// Reports undefined and repeated labels. A repeated label stands for its first block.
[[nodiscard]] Targets resolve_labels(const Module&, const Function&, Diagnostics&);

}  // namespace graph
