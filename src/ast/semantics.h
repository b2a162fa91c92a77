#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "ast/instruction.h"

// What instructions compute, in terms that every language shares. A reader picks the terms that
// match its language's rules, so that the data-flow analyses need to know no language.
namespace graph {

/// A type whose values fit in 64 bits and can be folded.
struct NumberType {
  enum class Kind : std::uint8_t {
    none,
    boolean,
    signed_,  // LLVM's integers too, since it prints them with a sign
    unsigned_,
    character,
    floating,
    pointer,  // only null is a constant
  };

  Kind kind = Kind::none;
  std::uint8_t width = 0;

  /// If the width depends on the target, as that of C's `long` does, the bits that it always has.
  std::uint8_t least_width = width;

  friend bool operator==(NumberType, NumberType) = default;
};

inline constexpr NumberType boolean_type{NumberType::Kind::boolean, 1};
inline constexpr NumberType pointer_type{NumberType::Kind::pointer, 64};

[[nodiscard]] constexpr std::uint64_t truncated(std::uint64_t bits, unsigned width) {
  return bits & UINT64_MAX >> (64 - width);
}

[[nodiscard]] constexpr std::int64_t sign_extended(std::uint64_t bits, unsigned width) {
  return static_cast<std::int64_t>(bits << (64 - width)) >> (64 - width);
}

struct Constant {
  /// An integer has zeros above its width, and a float of any width has the bits of a double.
  std::uint64_t bits = 0;
  NumberType type = {};

  [[nodiscard]] bool is_known() const { return type.kind != NumberType::Kind::none; }
  [[nodiscard]] std::int64_t with_sign() const { return sign_extended(bits, type.width); }
  [[nodiscard]] std::uint64_t hash() const { return bits + type.width; }
  friend bool operator==(const Constant&, const Constant&) = default;
};

/// An instruction's inputs are its operands, less the labels and the parts of other operands.
// clang-format off
enum class Op : std::uint8_t {
  other,  // its results depend on all its inputs, in some way
  copy,
  phi,
  call,    // of a function, an intrinsic or inline assembly
  select,  // the second input if the first holds, else the third

  add, subtract, multiply, negate, absolute,
  divide_signed, divide_unsigned, remainder_signed, remainder_unsigned,
  minimum_signed, minimum_unsigned, maximum_signed, maximum_unsigned,
  and_, or_, xor_, not_, shift_left, shift_right_signed, shift_right_unsigned,
  compare_signed, compare_unsigned,

  float_add, float_subtract, float_multiply, float_divide, float_remainder, float_negate,
  compare_floats,

  // These go from the type of the input to that of the result.
  convert_signed, convert_unsigned, float_to_signed, float_to_unsigned, float_to_float, reinterpret,

  allocate_local, allocate_heap,
  load, store,
  offset,   // a pointer into the same object as its first input, which has the distance
  advance,  // the same, but the distance is its second input

  resume,  // an exception goes on to the caller
  print,

  // Bril has these.
  set_shadow, get_shadow, speculate, guard,
};
// clang-format on

/// The ways in which two numbers can compare. A comparison holds for some set of them.
enum Relation : std::uint8_t { if_less = 1, if_equal = 2, if_greater = 4, if_unordered = 8 };

/// What an instruction takes for granted. Where that is wrong, its result is undefined.
enum Promise : std::uint8_t {
  no_signed_wrap = 1,
  no_unsigned_wrap = 2,
  no_remainder = 4,  // a division or a right shift loses no bit
  no_common_bits = 8,
  no_negative = 16,
  no_mixed_signs = 32,
  no_infinity = 64,
};

/// For one of LLVM's flags, such as `nsw`. Any other word gives 0.
[[nodiscard]] constexpr std::uint8_t promise_named(std::string_view flag) {
  constexpr std::array<std::pair<std::string_view, Promise>, 8> flags = {{
      {"nsw", no_signed_wrap},
      {"nuw", no_unsigned_wrap},
      {"exact", no_remainder},
      {"disjoint", no_common_bits},
      {"nneg", no_negative},
      {"samesign", no_mixed_signs},
      {"ninf", no_infinity},
      {"fast", no_infinity},
  }};
  for (const auto& [name, promise] : flags)
    if (name == flag) return promise;
  return 0;
}

struct Operation {
  Op op = Op::other;
  std::uint8_t relations = 0;
  std::uint8_t promises = 0;
  bool returns = false;  // what it computes goes to the caller
  bool is_volatile = false;
  bool is_typed = false;  // its result has a type, so with no NumberType it is no number
  NumberType result = {};

  [[nodiscard]] bool has(Promise promise) const { return (promises & promise) != 0; }
};

inline constexpr std::int32_t unknown_offset = INT32_MIN;
inline constexpr std::uint32_t no_argument = UINT32_MAX;

/// What an instruction makes of an operand. Offsets and sizes are in the language's own units,
/// which are bytes but for Bril's cells.
struct OperandUse {
  Constant literal = {};
  std::int32_t offset = 0;               // from the operand's address to the one that is meant
  std::uint32_t size = 0;                // of what is read or written there; 0 if unknown
  std::uint32_t argument = no_argument;  // of a call, which the operand is or is a part of

  bool may_be_pointer = false;
  bool is_whole = false;   // it names a variable and means all of it, whatever the size
  bool is_copied = false;  // the callee gets a copy of what it points to, as with LLVM's `byval`
  bool is_result = false;  // the callee puts its result there, as with LLVM's `sret`
};

struct Semantics {
  IdVector<InstructionId, Operation> operations;
  IdVector<OperandId, OperandUse> operands;
};

/// The rules in which the languages differ as a whole.
struct LanguageRules {
  /// Without globals, a callee reaches only what it is given.
  bool has_globals = true;

  /// A name with one definition is never used before it, and the phis of a block run all at once.
  bool has_strict_ssa = true;

  /// Without the initializers of globals, any function may be in a table.
  bool shows_initializers = true;

  /// A name that starts with this is that of a machine's own register, so it cannot be changed at
  /// will.
  char physical_sigil = 0;

  [[nodiscard]] bool is_machine_code() const { return physical_sigil != 0; }
  [[nodiscard]] bool is_physical(Name name) const {
    return is_machine_code() && name.text().starts_with(physical_sigil);
  }
};

}  // namespace graph
