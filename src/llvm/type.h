#pragma once

#include <cstdint>
#include <string_view>

namespace graph::llvm {

enum class TypeKind : std::uint8_t {
  none,
  unknown,  // not worked out, so it may equal any type
  void_,
  integer,
  byte,
  half,
  bfloat,
  float_,
  double_,
  x86_fp80,
  fp128,
  ppc_fp128,
  token,
  pointer,
  function,
  void_function,
  // The rest are, or may hold, a named type.
  named,
  array,
  vector,
  scalable_vector,
  structure,
};

/// A summary of a type that fits on the parser's stack and needs no table. Equal types have equal
/// summaries, so unequal summaries prove a mismatch. All pointers are alike, as they are in LLVM 15
/// and later.
struct Type {
  std::uint32_t key;  // an integer's or a byte's width; a hash of a name or of an aggregate's parts
  std::uint32_t inner_key;
  TypeKind kind;
  TypeKind inner_kind;  // of a typed pointer's target, a function's result or a sequence's items
};

[[nodiscard]] constexpr Type simple_type(TypeKind kind) { return {0, 0, kind, TypeKind::none}; }

inline constexpr Type unknown_type = simple_type(TypeKind::unknown);
inline constexpr Type void_type = simple_type(TypeKind::void_);
inline constexpr Type pointer_type = simple_type(TypeKind::pointer);
inline constexpr Type boolean_type = {1, 0, TypeKind::integer, TypeKind::none};

/// Modulo 2^32.
[[nodiscard]] constexpr std::uint32_t decimal_value(std::string_view digits) {
  std::uint32_t value = 0;
  for (const char digit : digits) value = value * 10 + static_cast<std::uint32_t>(digit - '0');
  return value;
}

/// From its spelling, such as "i32".
[[nodiscard]] constexpr Type integer_type(std::string_view spelling) {
  return {decimal_value(spelling.substr(1)), 0, TypeKind::integer, TypeKind::none};
}

/// From its spelling, such as "b8".
[[nodiscard]] constexpr Type byte_type(std::string_view spelling) {
  return {integer_type(spelling).key, 0, TypeKind::byte, TypeKind::none};
}

/// Whether the type's constants are written as integers.
[[nodiscard]] constexpr bool is_integer_or_byte(Type type) {
  return type.kind == TypeKind::integer || type.kind == TypeKind::byte;
}

[[nodiscard]] constexpr Type inner_type(Type outer) {
  if (outer.inner_kind == TypeKind::none) return unknown_type;
  return {outer.inner_key, 0, outer.inner_kind, TypeKind::none};
}

[[nodiscard]] constexpr Type pointer_to(Type target) {
  return {0, target.key, TypeKind::pointer, target.kind};
}

enum class Suffix : std::uint8_t { pointer, address_space, parameters };

[[nodiscard]] constexpr Type with_suffix(Type base, Suffix suffix) {
  if (suffix == Suffix::pointer) return pointer_to(base);
  if (suffix == Suffix::address_space) return base;
  const bool is_void = base.kind == TypeKind::void_;
  return {0, base.key, is_void ? TypeKind::void_function : TypeKind::function, base.kind};
}

[[nodiscard]] constexpr std::uint32_t mix(std::uint32_t hash, Type part) {
  return ((hash + 1) * 16777619U ^ part.key) * 31U + static_cast<std::uint32_t>(part.kind);
}

[[nodiscard]] constexpr Type sequence_of(TypeKind kind, std::uint32_t size, Type item) {
  return {mix(size, item), item.key, kind, item.kind};
}

[[nodiscard]] constexpr Type struct_type() { return simple_type(TypeKind::structure); }

[[nodiscard]] constexpr Type with_field(Type structure, Type field) {
  return {mix(structure.key, field), 0, TypeKind::structure, TypeKind::none};
}

[[nodiscard]] constexpr Type packed(Type structure) { return with_field(structure, void_type); }

}  // namespace graph::llvm
