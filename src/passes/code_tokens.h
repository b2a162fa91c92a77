#pragma once

#include <vector>

#include "ast/module.h"

namespace graph {

/// An instruction's tokens, with its opcode, its result and its operands picked out. Needs
/// Depth::operands. Names that are not spelt as they are kept go into the pool.
[[nodiscard]] std::vector<CodeToken> tokens_of(const Module&, const Function&, const Instruction&,
                                               StringPool&);

}  // namespace graph
