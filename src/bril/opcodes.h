#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ast/semantics.h"

namespace graph::bril {

// clang-format off
enum class Opcode : std::uint8_t {
  constant, id, nop, print, add, sub, mul, div, eq, lt, gt, le, ge, not_, and_, or_,
  jmp, br, call, ret,
  fadd, fsub, fmul, fdiv, feq, flt, fgt, fle, fge, float2bits, bits2float,
  alloc, free, load, store, ptradd,
  ceq, clt, cgt, cle, cge, char2int, int2char,
  speculate, commit, guard,
  set, get, undef, phi,

  // The interpreter's own steps, which no program can name.
  pass_label, end, fail,
};
// clang-format on

/// What an opcode does, takes and gives. `T` stands for any one type.
struct Signature {
  Opcode opcode;
  std::string_view name;
  Op op = Op::other;
  std::string_view result = {};
  std::array<std::string_view, 2> args = {};
  std::size_t labels = 0;
  std::uint8_t relations = 0;  // for which a comparison holds

  [[nodiscard]] constexpr std::size_t arity() const {
    return args[0].empty() ? 0 : args[1].empty() ? 1 : 2;
  }

  /// The others have rules of their own.
  [[nodiscard]] constexpr bool is_regular() const {
    return opcode != Opcode::constant && opcode != Opcode::print && opcode != Opcode::call &&
           opcode != Opcode::ret && opcode != Opcode::phi;
  }
};

inline constexpr std::array<Signature, static_cast<std::size_t>(Opcode::pass_label)> signatures = {{
    {Opcode::constant, "const", Op::copy, "T"},
    {Opcode::id, "id", Op::copy, "T", {"T"}},
    {Opcode::nop, "nop"},
    {Opcode::print, "print", Op::print},
    {Opcode::add, "add", Op::add, "int", {"int", "int"}},
    {Opcode::sub, "sub", Op::subtract, "int", {"int", "int"}},
    {Opcode::mul, "mul", Op::multiply, "int", {"int", "int"}},
    {Opcode::div, "div", Op::divide_signed, "int", {"int", "int"}},
    {Opcode::eq, "eq", Op::compare_signed, "bool", {"int", "int"}, 0, if_equal},
    {Opcode::lt, "lt", Op::compare_signed, "bool", {"int", "int"}, 0, if_less},
    {Opcode::gt, "gt", Op::compare_signed, "bool", {"int", "int"}, 0, if_greater},
    {Opcode::le, "le", Op::compare_signed, "bool", {"int", "int"}, 0, if_less | if_equal},
    {Opcode::ge, "ge", Op::compare_signed, "bool", {"int", "int"}, 0, if_greater | if_equal},
    {Opcode::not_, "not", Op::not_, "bool", {"bool"}},
    {Opcode::and_, "and", Op::and_, "bool", {"bool", "bool"}},
    {Opcode::or_, "or", Op::or_, "bool", {"bool", "bool"}},
    {Opcode::jmp, "jmp", Op::other, "", {}, 1},
    {Opcode::br, "br", Op::other, "", {"bool"}, 2},
    {Opcode::call, "call", Op::call},
    {Opcode::ret, "ret"},
    {Opcode::fadd, "fadd", Op::float_add, "float", {"float", "float"}},
    {Opcode::fsub, "fsub", Op::float_subtract, "float", {"float", "float"}},
    {Opcode::fmul, "fmul", Op::float_multiply, "float", {"float", "float"}},
    {Opcode::fdiv, "fdiv", Op::float_divide, "float", {"float", "float"}},
    {Opcode::feq, "feq", Op::compare_floats, "bool", {"float", "float"}, 0, if_equal},
    {Opcode::flt, "flt", Op::compare_floats, "bool", {"float", "float"}, 0, if_less},
    {Opcode::fgt, "fgt", Op::compare_floats, "bool", {"float", "float"}, 0, if_greater},
    {Opcode::fle, "fle", Op::compare_floats, "bool", {"float", "float"}, 0, if_less | if_equal},
    {Opcode::fge, "fge", Op::compare_floats, "bool", {"float", "float"}, 0, if_greater | if_equal},
    {Opcode::float2bits, "float2bits", Op::reinterpret, "int", {"float"}},
    {Opcode::bits2float, "bits2float", Op::reinterpret, "float", {"int"}},
    {Opcode::alloc, "alloc", Op::allocate_heap, "ptr<T>", {"int"}},
    {Opcode::free, "free", Op::other, "", {"ptr<T>"}},
    {Opcode::load, "load", Op::load, "T", {"ptr<T>"}},
    {Opcode::store, "store", Op::store, "", {"ptr<T>", "T"}},
    {Opcode::ptradd, "ptradd", Op::advance, "ptr<T>", {"ptr<T>", "int"}},
    {Opcode::ceq, "ceq", Op::compare_unsigned, "bool", {"char", "char"}, 0, if_equal},
    {Opcode::clt, "clt", Op::compare_unsigned, "bool", {"char", "char"}, 0, if_less},
    {Opcode::cgt, "cgt", Op::compare_unsigned, "bool", {"char", "char"}, 0, if_greater},
    {Opcode::cle, "cle", Op::compare_unsigned, "bool", {"char", "char"}, 0, if_less | if_equal},
    {Opcode::cge, "cge", Op::compare_unsigned, "bool", {"char", "char"}, 0, if_greater | if_equal},
    {Opcode::char2int, "char2int", Op::convert_unsigned, "int", {"char"}},
    {Opcode::int2char, "int2char", Op::convert_signed, "char", {"int"}},
    {Opcode::speculate, "speculate", Op::speculate},
    {Opcode::commit, "commit"},
    {Opcode::guard, "guard", Op::guard, "", {"bool"}, 1},
    {Opcode::set, "set", Op::set_shadow, "", {"T", "T"}},
    {Opcode::get, "get", Op::get_shadow, "T"},
    {Opcode::undef, "undef", Op::other, "T"},
    {Opcode::phi, "phi", Op::other, "T"},
}};

/// Null for an opcode that someone made up.
[[nodiscard]] const Signature* find_signature(std::string_view name);

[[nodiscard]] constexpr bool is_terminator(std::string_view name) {
  return name == "jmp" || name == "br" || name == "ret";
}

}  // namespace graph::bril
