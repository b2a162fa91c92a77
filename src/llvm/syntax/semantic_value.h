#pragma once

#include <array>
#include <cstdint>

#include "ast/module.h"
#include "llvm/opcodes.h"

// What the parser's stack holds. All of it is small and trivially copyable.
namespace graph::llvm {

/// A type that is one word, such as `i32` or `float`.
struct SimpleType {
  TypeKind kind;
  std::uint32_t bits;
};

struct TypedOperand {
  TypeId type;
  OperandId operand;  // within its statement; `no_id` where operands are not recorded
};

struct ParameterTypes {
  std::uint32_t count;
  bool is_variadic;
};

/// What follows a type to make another of it.
struct Suffix {
  enum Kind : std::uint8_t { pointer, address_space, function };
  Kind kind;
  ParameterTypes parameters;
};

enum class WordKind : std::uint8_t {
  // The grammar takes any word in the places of these three.
  attribute,
  flag,
  constant_flag,

  linkage,
  alignment,  // the number after `align`
  ordering,
  predicate,
  clause,  // `catch`, `filter` or `cleanup`
  tail,
  bundle,  // its tag
  comdat,  // with the name that follows
};

/// A constant that is built from others.
enum class CompositeKind : std::uint8_t {
  array,
  vector,
  structure,
  packed_structure,
  splat,
  ptrauth,
  block_address,
  expression,
};

union SemanticValue {
  SemanticValue() : words{} {}

  /// With these an entry of bison's stack has 32 bytes, which is quick to divide by. Bison also
  /// clears and then copies a value at each push, and the processor stalls unless both have the
  /// same size.
  std::array<std::uint64_t, 2> words;

  SimpleType simple_type;
  TypeId type;
  Suffix suffix;
  bool truth;
  std::uint32_t count;
  ParameterTypes parameters;
  OperandId operand;
  OperandKind constant_kind;
  TypedOperand typed;
  Opcode opcode;
  CompositeKind composite_kind;
  GlobalKind global_kind;
  Linkage linkage;
};

}  // namespace graph::llvm
