#pragma once

#include "llvm/verify/rules.h"

namespace graph::llvm {

/// The parts of a call, an invoke or a callbr.
struct Call {
  const Site& site;
  const TypedValue& callee;
  std::span<const TypedValue> arguments;  // less the operand bundles
  TypeId result;

  /// The function's type, if the call spells it out. Otherwise the arguments imply it.
  TypeId stated_type = unknown_type;

  Name name = {};                       // of the callee, if that is a global
  const Global* declaration = nullptr;  // if that global is a function whose type is known
};

/// Whether the argument's type is `metadata`. The type in its text is that of the value inside.
[[nodiscard]] inline bool is_metadata(const TypedValue& argument) {
  return argument.kind == OperandKind::metadata ||
         (argument.role == Role::mention &&
          (argument.kind != OperandKind::label || argument.type == unknown_type));
}

/// Whether the call has exactly this function type.
[[nodiscard]] bool has_type(const TypeFacts&, const Call&, TypeId function);

/// Checks a call of an `llvm.*` function against the signature that LLVM gives it, if graph knows
/// that (intrinsics.cpp). Returns the releases that refuse the call if it differs from the module's
/// declaration, or nothing after an error.
[[nodiscard]] std::optional<Releases> check_intrinsic(const Context&, const Call&);

/// Compares a call of inline assembly with its constraints (inline_assembly.cpp).
void check_constraints(const Context&, const Call&);

}  // namespace graph::llvm
