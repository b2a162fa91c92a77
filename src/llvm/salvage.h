#pragma once

#include "llvm/builder.h"
#include "llvm/wreck.h"

// Hands the Builder what can still be read of a wreck, so that one slip leads to no other error.
namespace graph::llvm {

/// Its name, its opcode and the labels that it jumps to.
void salvage_instruction(const Wreck&, Builder&);

/// The function's name and its parameters.
void salvage_header(const Wreck&, Builder&);

}  // namespace graph::llvm
