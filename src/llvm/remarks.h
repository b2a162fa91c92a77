#pragma once

#include "llvm/syntax/draft.h"

namespace graph::llvm {

/// Follows each instruction's `!dbg` to its place in the source, and its `!prof` to the shares of
/// its successors, and notes what the nodes hold that calls take. Metadata that is missing or
/// malformed is passed over.
void add_remarks(Draft&);

}  // namespace graph::llvm
