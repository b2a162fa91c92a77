#pragma once

#include <vector>

#include "ast/module.h"

namespace graph {

/// An instruction's tokens, with its opcode, its result and its operands picked out. Needs
/// Part::operands. Names that are not spelt as they are kept go into the pool.
[[nodiscard]] std::vector<CodeToken> tokens_of(const Module&, const Function&, const Instruction&,
                                               StringPool&);

/// Those of a function's header, with its parameters picked out.
[[nodiscard]] std::vector<CodeToken> header_tokens(const Module&, const Function&, StringPool&);

}  // namespace graph
