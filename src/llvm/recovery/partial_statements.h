#pragma once

#include "llvm/recovery/error_context.h"
#include "llvm/syntax/builder.h"

// Hands the Builder what can still be read of a broken statement, so that one mistake leads to no
// other error.
namespace graph::llvm {

/// Its name, its opcode and the labels that it jumps to.
void recover_instruction(const ErrorContext&, Builder&);

/// The function's name and its parameters.
void recover_header(const ErrorContext&, Builder&);

}  // namespace graph::llvm
