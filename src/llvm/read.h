#pragma once

#include "ast/reading.h"
#include "support/source.h"

namespace graph::llvm {

/// Reads textual LLVM IR of any version, as far as it can be read. With a `release` other
/// than 0, it reads and judges the text as that release of LLVM does.
[[nodiscard]] Reading read(const Source&, Parts, unsigned threads, const Wanted& = {},
                           unsigned release = 0);

struct ParsedModule;

/// The second half of read(): all that follows the parser.
[[nodiscard]] Reading run_passes(ParsedModule, unsigned threads = 1);

}  // namespace graph::llvm
