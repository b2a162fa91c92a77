#pragma once

#include "ast/module.h"
#include "llvm/opcodes.h"
#include "llvm/type.h"

// What the parser's stack holds. All of it is small and trivially copyable.
namespace graph::llvm {

/// The name that a value is, or that a constant expression is based on.
struct Value {
  Span name;          // empty for a literal
  OperandId operand;  // `no_id` where operands are not recorded
};

inline constexpr Value no_name = {{}, no_id<OperandId>};

struct TypedValue {
  Type type;
  Value value;
};

struct Operation {
  Opcode opcode;
  Type result;
};

union Meaning {
  Meaning() : typed{} {}

  TypedValue typed;
  Type type;
  Suffix suffix;
  Value value;
  Opcode opcode;
  Operation operation;
  GlobalKind global_kind;
};

}  // namespace graph::llvm
