#pragma once

#include <array>
#include <cstdint>
#include <string_view>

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

/// What an opcode takes and gives. `T` stands for any one type.
struct Signature {
  Opcode opcode;
  std::string_view name;
  std::string_view result = {};
  std::array<std::string_view, 2> args = {};
  std::size_t labels = 0;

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
    {Opcode::constant, "const", "T"},
    {Opcode::id, "id", "T", {"T"}},
    {Opcode::nop, "nop"},
    {Opcode::print, "print"},
    {Opcode::add, "add", "int", {"int", "int"}},
    {Opcode::sub, "sub", "int", {"int", "int"}},
    {Opcode::mul, "mul", "int", {"int", "int"}},
    {Opcode::div, "div", "int", {"int", "int"}},
    {Opcode::eq, "eq", "bool", {"int", "int"}},
    {Opcode::lt, "lt", "bool", {"int", "int"}},
    {Opcode::gt, "gt", "bool", {"int", "int"}},
    {Opcode::le, "le", "bool", {"int", "int"}},
    {Opcode::ge, "ge", "bool", {"int", "int"}},
    {Opcode::not_, "not", "bool", {"bool"}},
    {Opcode::and_, "and", "bool", {"bool", "bool"}},
    {Opcode::or_, "or", "bool", {"bool", "bool"}},
    {Opcode::jmp, "jmp", "", {}, 1},
    {Opcode::br, "br", "", {"bool"}, 2},
    {Opcode::call, "call"},
    {Opcode::ret, "ret"},
    {Opcode::fadd, "fadd", "float", {"float", "float"}},
    {Opcode::fsub, "fsub", "float", {"float", "float"}},
    {Opcode::fmul, "fmul", "float", {"float", "float"}},
    {Opcode::fdiv, "fdiv", "float", {"float", "float"}},
    {Opcode::feq, "feq", "bool", {"float", "float"}},
    {Opcode::flt, "flt", "bool", {"float", "float"}},
    {Opcode::fgt, "fgt", "bool", {"float", "float"}},
    {Opcode::fle, "fle", "bool", {"float", "float"}},
    {Opcode::fge, "fge", "bool", {"float", "float"}},
    {Opcode::float2bits, "float2bits", "int", {"float"}},
    {Opcode::bits2float, "bits2float", "float", {"int"}},
    {Opcode::alloc, "alloc", "ptr<T>", {"int"}},
    {Opcode::free, "free", "", {"ptr<T>"}},
    {Opcode::load, "load", "T", {"ptr<T>"}},
    {Opcode::store, "store", "", {"ptr<T>", "T"}},
    {Opcode::ptradd, "ptradd", "ptr<T>", {"ptr<T>", "int"}},
    {Opcode::ceq, "ceq", "bool", {"char", "char"}},
    {Opcode::clt, "clt", "bool", {"char", "char"}},
    {Opcode::cgt, "cgt", "bool", {"char", "char"}},
    {Opcode::cle, "cle", "bool", {"char", "char"}},
    {Opcode::cge, "cge", "bool", {"char", "char"}},
    {Opcode::char2int, "char2int", "int", {"char"}},
    {Opcode::int2char, "int2char", "char", {"int"}},
    {Opcode::speculate, "speculate"},
    {Opcode::commit, "commit"},
    {Opcode::guard, "guard", "", {"bool"}, 1},
    {Opcode::set, "set", "", {"T", "T"}},
    {Opcode::get, "get", "T"},
    {Opcode::undef, "undef", "T"},
    {Opcode::phi, "phi", "T"},
}};

/// Null for an opcode that someone made up.
[[nodiscard]] constexpr const Signature* find_signature(std::string_view name) {
  for (const Signature& signature : signatures)
    if (signature.name == name) return &signature;
  return nullptr;
}

[[nodiscard]] constexpr bool is_terminator(std::string_view name) {
  return name == "jmp" || name == "br" || name == "ret";
}

}  // namespace graph::bril
