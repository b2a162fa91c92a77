#include "passes/dataflow/fold.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace graph::dataflow {
namespace {

using Bits = std::optional<std::uint64_t>;
using NumberKind = NumberType::Kind;

bool fits_unsigned(std::uint64_t value, unsigned width) { return truncated(value, width) == value; }

bool fits_signed(std::int64_t value, unsigned width) {
  return sign_extended(static_cast<std::uint64_t>(value), width) == value;
}

double real_of(const Constant& constant) { return std::bit_cast<double>(constant.bits); }

template <class Number>
Bits compare(const Operation& operation, Number a, Number b) {
  const Relation relation = a < b ? if_less : a > b ? if_greater : a == b ? if_equal : if_unordered;
  return (operation.relations & relation) != 0 ? 1 : 0;
}

/// `apply(a, b, &result)` wraps, and returns whether it had to.
Bits wrap_as_promised(const Operation& operation, const Constant& a, const Constant& b,
                      auto apply) {
  const unsigned width = operation.result.width;
  std::int64_t with_sign = 0;
  std::uint64_t bits = 0;
  const bool wraps_signed =
      apply(a.with_sign(), b.with_sign(), &with_sign) || !fits_signed(with_sign, width);
  const bool wraps_unsigned = apply(a.bits, b.bits, &bits) || !fits_unsigned(bits, width);
  if ((wraps_signed && operation.has(no_signed_wrap)) ||
      (wraps_unsigned && operation.has(no_unsigned_wrap)))
    return std::nullopt;
  return bits;
}

Bits subtract_from(const Operation& operation, const Constant& a, const Constant& b) {
  return wrap_as_promised(operation, a, b,
                          [](auto x, auto y, auto* z) { return __builtin_sub_overflow(x, y, z); });
}

Bits negate(const Operation& operation, const Constant& a) {
  return subtract_from(operation, {0, a.type}, a);
}

template <class Number>
Bits divide(const Operation& operation, Number a, Number b, bool wants_remainder) {
  if (b == 0 || (a % b != 0 && operation.has(no_remainder))) return std::nullopt;
  return static_cast<std::uint64_t>(wants_remainder ? a % b : a / b);
}

Bits divide_signed(const Operation& operation, const Constant& a, const Constant& b) {
  const bool wants_remainder = operation.op == Op::remainder_signed;
  if (b.with_sign() != -1) return divide(operation, a.with_sign(), b.with_sign(), wants_remainder);
  // The least integer has no opposite, and the host would trap on this division.
  const Bits quotient = negate(operation, a);
  return quotient && wants_remainder ? 0 : quotient;
}

Bits shift(const Operation& operation, const Constant& a, std::uint64_t distance) {
  const unsigned width = operation.result.width;
  if (distance >= operation.result.least_width) return std::nullopt;
  if (operation.op == Op::shift_left) {
    const std::uint64_t bits = truncated(a.bits << distance, width);
    if ((operation.has(no_unsigned_wrap) && bits >> distance != a.bits) ||
        (operation.has(no_signed_wrap) && sign_extended(bits, width) >> distance != a.with_sign()))
      return std::nullopt;
    return bits;
  }
  if (operation.has(no_remainder) && a.bits >> distance << distance != a.bits) return std::nullopt;
  if (operation.op == Op::shift_right_unsigned) return a.bits >> distance;
  return static_cast<std::uint64_t>(a.with_sign() >> distance);
}

Bits fold_integers(const Operation& operation, const Constant& a, const Constant& b) {
  if (operation.has(no_common_bits) && (a.bits & b.bits) != 0) return std::nullopt;
  if (operation.has(no_mixed_signs) && (a.with_sign() < 0) != (b.with_sign() < 0))
    return std::nullopt;
  switch (operation.op) {
    case Op::add:
      return wrap_as_promised(
          operation, a, b, [](auto x, auto y, auto* z) { return __builtin_add_overflow(x, y, z); });
    case Op::multiply:
      return wrap_as_promised(
          operation, a, b, [](auto x, auto y, auto* z) { return __builtin_mul_overflow(x, y, z); });
    case Op::subtract:
      return subtract_from(operation, a, b);
    case Op::divide_signed:
    case Op::remainder_signed:
      return divide_signed(operation, a, b);
    case Op::divide_unsigned:
    case Op::remainder_unsigned:
      return divide(operation, a.bits, b.bits, operation.op == Op::remainder_unsigned);
    case Op::minimum_signed:
      return a.with_sign() < b.with_sign() ? a.bits : b.bits;
    case Op::maximum_signed:
      return a.with_sign() > b.with_sign() ? a.bits : b.bits;
    case Op::minimum_unsigned:
      return std::min(a.bits, b.bits);
    case Op::maximum_unsigned:
      return std::max(a.bits, b.bits);
    case Op::and_:
      return a.bits & b.bits;
    case Op::or_:
      return a.bits | b.bits;
    case Op::xor_:
      return a.bits ^ b.bits;
    case Op::shift_left:
    case Op::shift_right_signed:
    case Op::shift_right_unsigned:
      return shift(operation, a, b.bits);
    case Op::compare_signed:
      return compare(operation, a.with_sign(), b.with_sign());
    case Op::compare_unsigned:
      return compare(operation, a.bits, b.bits);
    default:
      return std::nullopt;
  }
}

/// A number is rounded once, straight to the type of the result.
template <class Number>
Bits as_float(const Operation& operation, Number number) {
  const double value = operation.result.width == 32 ? double{static_cast<float>(number)}
                                                    : static_cast<double>(number);
  if (std::isnan(value) || (std::isinf(value) && operation.has(no_infinity))) return std::nullopt;
  return std::bit_cast<std::uint64_t>(value);
}

/// A double has more than twice the digits of a float, so rounding its result gives the right
/// float.
Bits fold_floats(const Operation& operation, double a, double b) {
  if ((std::isinf(a) || std::isinf(b)) && operation.has(no_infinity)) return std::nullopt;
  switch (operation.op) {
    case Op::float_add:
      return as_float(operation, a + b);
    case Op::float_subtract:
      return as_float(operation, a - b);
    case Op::float_multiply:
      return as_float(operation, a * b);
    case Op::float_divide:
      return as_float(operation, a / b);
    case Op::float_remainder:
      return as_float(operation, std::fmod(a, b));
    case Op::compare_floats:
      return compare(operation, a, b);
    default:
      return std::nullopt;
  }
}

Bits convert_integer(const Operation& operation, const Constant& a) {
  const unsigned width = operation.result.width;
  const bool is_signed = operation.op == Op::convert_signed;
  if ((operation.has(no_negative) && a.with_sign() < 0) ||
      (operation.has(no_signed_wrap) && !fits_signed(a.with_sign(), width)) ||
      (operation.has(no_unsigned_wrap) && !fits_unsigned(a.bits, width)))
    return std::nullopt;
  if (operation.result.kind == NumberKind::floating)
    return is_signed ? as_float(operation, a.with_sign()) : as_float(operation, a.bits);
  const bool is_no_character = a.bits > 0x10FFFF || (a.bits >= 0xD800 && a.bits <= 0xDFFF);
  if (operation.result.kind == NumberKind::character && is_no_character) return std::nullopt;
  return is_signed ? static_cast<std::uint64_t>(a.with_sign()) : a.bits;
}

Bits convert_float(const Operation& operation, double value) {
  if (operation.op == Op::float_to_float) return as_float(operation, value);
  if (operation.op == Op::float_negate) return as_float(operation, -value);
  const double whole = std::trunc(value);
  const double limit = std::ldexp(1.0, operation.result.width);
  if (operation.op == Op::float_to_signed && whole >= -limit / 2 && whole < limit / 2)
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(whole));
  if (operation.op == Op::float_to_unsigned && whole >= 0 && whole < limit)
    return static_cast<std::uint64_t>(whole);
  return std::nullopt;
}

Bits reinterpret(const Operation& operation, const Constant& a) {
  if (a.type.width != operation.result.width) return std::nullopt;
  std::uint64_t bits = a.bits;
  if (a.type.kind == NumberKind::floating && std::isnan(real_of(a))) return std::nullopt;
  if (a.type == NumberType{NumberKind::floating, 32})
    bits = std::bit_cast<std::uint32_t>(static_cast<float>(real_of(a)));
  if (operation.result.kind != NumberKind::floating) return bits;
  if (a.type.width == 64) return as_float(operation, std::bit_cast<double>(bits));
  return as_float(operation, std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
}

Bits fold_unary(const Operation& operation, const Constant& a) {
  if (operation.op == Op::reinterpret) return reinterpret(operation, a);
  if (a.type.kind == NumberKind::floating) return convert_float(operation, real_of(a));
  if (operation.op == Op::convert_signed || operation.op == Op::convert_unsigned)
    return convert_integer(operation, a);
  if (operation.op == Op::not_) return ~a.bits;
  if (operation.op == Op::absolute) return a.with_sign() < 0 ? negate(operation, a) : a.bits;
  return operation.op == Op::negate ? negate(operation, a) : std::nullopt;
}

Bits fold_numbers(const Operation& operation, std::span<const Constant> inputs) {
  // LLVM's absolute value has a flag for its second input.
  if (inputs.size() == 1 || operation.op == Op::absolute) return fold_unary(operation, inputs[0]);
  const bool has_floats = inputs[0].type.kind == NumberKind::floating;
  if (inputs.size() != 2 || has_floats != (inputs[1].type.kind == NumberKind::floating))
    return std::nullopt;
  return has_floats ? fold_floats(operation, real_of(inputs[0]), real_of(inputs[1]))
                    : fold_integers(operation, inputs[0], inputs[1]);
}

/// A variable may be read as another type than it was written as.
Constant copy(const Operation& operation, const Constant& value) {
  const NumberType type = operation.result;
  const bool is_float = value.type.kind == NumberKind::floating;
  if (is_float && std::isnan(real_of(value))) return {};
  if (type.kind == NumberKind::none) return operation.is_typed ? Constant() : value;
  const bool is_same = type.width == value.type.width &&
                       is_float == (type.kind == NumberKind::floating) &&
                       (type == pointer_type) == (value.type == pointer_type);
  return is_same ? value : Constant();
}

}  // namespace

Constant fold(const Operation& operation, std::span<const Constant> inputs) {
  if (operation.op == Op::copy) return inputs.size() == 1 ? copy(operation, inputs[0]) : Constant();
  if (operation.op == Op::select && inputs.size() == 3) {
    if (inputs[0].is_known()) return inputs[inputs[0].bits != 0 ? 1 : 2];
    return inputs[1] == inputs[2] ? inputs[1] : Constant();
  }
  const NumberType type = operation.result;
  if (inputs.empty() || type.kind == NumberKind::none ||
      !std::all_of(inputs.begin(), inputs.end(), std::mem_fn(&Constant::is_known)))
    return {};
  const Bits bits = fold_numbers(operation, inputs);
  if (!bits) return {};
  if (type.kind == NumberKind::floating) return {*bits, type};
  const Constant result{truncated(*bits, type.width), type};
  const bool fits_any_target = type.kind == NumberKind::signed_
                                   ? fits_signed(result.with_sign(), type.least_width)
                                   : fits_unsigned(result.bits, type.least_width);
  return fits_any_target ? result : Constant();
}

}  // namespace graph::dataflow
