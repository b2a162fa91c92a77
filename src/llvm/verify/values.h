#pragma once

#include "llvm/verify/names.h"

namespace graph::llvm {

/// Checks each operand against the type that is written for it, and then each instruction against
/// the rule of its opcode.
void check_instructions(const Context&, FunctionId, const LocalNames&,
                        std::span<const RecordedValue>);

/// Does the same for the constants outside function bodies, such as initializers.
void check_outer_constants(const Context&);

}  // namespace graph::llvm
