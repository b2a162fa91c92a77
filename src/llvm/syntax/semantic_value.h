#pragma once

#include "ast/module.h"
#include "llvm/opcodes.h"
#include "llvm/type.h"

// What the parser's stack holds. All of it is small and trivially copyable.
namespace graph::llvm {

struct Value {
  /// The name that the value is, or that a constant expression is based on; `no_id` for a literal,
  /// and where operands are not recorded.
  OperandId operand;
};

inline constexpr Value no_name = {no_id<OperandId>};

struct TypedValue {
  Type type;
  Value value;
};

/// A type and a value in one token.
struct Phrase {
  Type type;
  Offset value;  // where it starts
};

struct Branches {
  Span if_true;
  Span if_false;
};

struct Operation {
  Opcode opcode;
  Type result;
};

/// Aligned so that an entry of the stack has 32 bytes: bison divides by that size at every access.
union alignas(8) SemanticValue {
  SemanticValue() : typed{} {}

  TypedValue typed;
  Phrase phrase;
  Branches targets;
  Type type;
  Suffix suffix;
  Value value;
  Opcode opcode;
  Operation operation;
  GlobalKind global_kind;
};

}  // namespace graph::llvm
