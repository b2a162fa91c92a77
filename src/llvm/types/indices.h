#pragma once

#include "llvm/types/operator.h"
#include "llvm/types/queries.h"

namespace graph::llvm {

/// Where the indices of a getelementptr, an extractvalue or an insertvalue lead.
struct IndexedType {
  /// With a wrong index, the type that it was to select from. It is `unknown_type` if the text
  /// does not settle it.
  TypeId type;
  const TypedValue* wrong_index = nullptr;
};

/// The type over which a getelementptr's first index steps.
[[nodiscard]] inline TypeId source_element_type(const Operator& gep, const TypeQueries& types) {
  return gep.own_type.span.empty() ? types.pointee(gep.operands[0].type) : gep.own_type.id;
}

[[nodiscard]] IndexedType follow_indices(const Operator&, const OperandReader&, const TypeQueries&);

}  // namespace graph::llvm
