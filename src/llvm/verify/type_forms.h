#pragma once

#include "llvm/verify/context.h"

namespace graph::llvm {

/// Reports each type that LLVM does not have, such as `void*` or `<0 x i32>`, at its first place,
/// and returns those types. It also checks the definitions of named types.
[[nodiscard]] std::vector<TypeId> check_type_forms(const Context&);

}  // namespace graph::llvm
