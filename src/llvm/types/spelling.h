#pragma once

#include <string>

#include "llvm/types/queries.h"

namespace graph::llvm {

/// A type as LLVM writes it, for a message. The inner parts of a long one give way to "...".
[[nodiscard]] std::string spell_type(const TypeQueries&, TypeId);

}  // namespace graph::llvm
