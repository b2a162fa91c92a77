#pragma once

#include "ast/reading.h"
#include "support/source.h"

namespace graph::llvm {

/// Reads textual LLVM IR of any version, as far as it can be read.
[[nodiscard]] Reading read(const Source&, Parts, unsigned threads, const Wanted& = {});

}  // namespace graph::llvm
