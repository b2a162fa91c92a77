#pragma once

#include "ast/module.h"

namespace graph::llvm {

/// Says which of a module's types differ in every release of LLVM. All pointers are alike, as they
/// are since LLVM 15.
class ComparableTypes {
 public:
  explicit ComparableTypes(const Module&);

  [[nodiscard]] bool is_known(TypeId type) const { return erased_[type] != unknown_type; }
  [[nodiscard]] bool differ(TypeId a, TypeId b) const {
    return is_known(a) && is_known(b) && erased_[a] != erased_[b];
  }

 private:
  IdVector<TypeId, TypeId> erased_;  // these ids are of a table in which pointers have no target
};

}  // namespace graph::llvm
