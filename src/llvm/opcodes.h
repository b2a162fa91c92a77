#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ast/semantics.h"
#include "llvm/releases.h"
#include "support/text.h"

// These are macros so that the compiler can join them into longer lists.
#define GRAPH_FAST_MATH "fast nnan ninf nsz arcp contract afn reassoc"
#define GRAPH_INTEGER_PREDICATES "eq ne slt sle sgt sge ult ule ugt uge"
#define GRAPH_FLOAT_PREDICATES "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno true false"
#define GRAPH_FLOAT_UPDATES "fadd fsub fmax fmin fmaximum fminimum fmaximumnum fminimumnum"
#define GRAPH_INTEGER_UPDATES \
  "add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat"

// All that graph knows of an opcode, but for the form of its operands, which is in parser.yy, and
// the rules for their types, which are in verify/. A row has the opcode's C++ name, and then the
// fields of OpcodeInfo that differ from their defaults.
// clang-format off
#define GRAPH_LLVM_OPCODES(ROW) \
  ROW(invalid,        .spelling = "(invalid)", .yields = Yields::nothing) \
  ROW(ret,            .spelling = "ret", .is_terminator = true, .yields = Yields::nothing) \
  ROW(br,             .spelling = "br", .is_terminator = true, .yields = Yields::nothing) \
  ROW(switch_,        .spelling = "switch", .is_terminator = true, .yields = Yields::nothing) \
  ROW(indirectbr,     .spelling = "indirectbr", .is_terminator = true, .yields = Yields::nothing) \
  ROW(invoke,         .spelling = "invoke", .is_terminator = true, .yields = Yields::by_callee) \
  ROW(callbr,         .spelling = "callbr", .is_terminator = true, .yields = Yields::by_callee) \
  ROW(resume,         .spelling = "resume", .op = Op::resume, .is_terminator = true, \
                      .yields = Yields::nothing) \
  ROW(catchswitch,    .spelling = "catchswitch", .is_terminator = true, .yields = Yields::token) \
  ROW(catchret,       .spelling = "catchret", .is_terminator = true, .yields = Yields::nothing) \
  ROW(cleanupret,     .spelling = "cleanupret", .op = Op::resume, .is_terminator = true, \
                      .yields = Yields::nothing) \
  ROW(unreachable,    .spelling = "unreachable", .is_terminator = true, .yields = Yields::nothing) \
  ROW(unwind,         .spelling = "unwind", .op = Op::resume, .is_terminator = true, \
                      .yields = Yields::nothing, .releases = until(3)) \
  ROW(add,            .spelling = "add", .op = Op::add, .flags = "nsw nuw", \
                      .as_constant = all_releases) \
  ROW(fadd,           .spelling = "fadd", .op = Op::float_add, .flags = GRAPH_FAST_MATH, \
                      .as_constant = until(14)) \
  ROW(sub,            .spelling = "sub", .op = Op::subtract, .flags = "nsw nuw", \
                      .as_constant = all_releases) \
  ROW(fsub,           .spelling = "fsub", .op = Op::float_subtract, .flags = GRAPH_FAST_MATH, \
                      .as_constant = until(14)) \
  ROW(mul,            .spelling = "mul", .op = Op::multiply, .flags = "nsw nuw", \
                      .as_constant = until(20)) \
  ROW(fmul,           .spelling = "fmul", .op = Op::float_multiply, .flags = GRAPH_FAST_MATH, \
                      .as_constant = until(14)) \
  ROW(sdiv,           .spelling = "sdiv", .op = Op::divide_signed, .flags = "exact", \
                      .as_constant = until(14)) \
  ROW(udiv,           .spelling = "udiv", .op = Op::divide_unsigned, .flags = "exact", \
                      .as_constant = until(14)) \
  ROW(fdiv,           .spelling = "fdiv", .op = Op::float_divide, .flags = GRAPH_FAST_MATH, \
                      .as_constant = until(14)) \
  ROW(div,            .spelling = "div", .flags = "exact", .course_spelling = "div", \
                      .proper_spelling = "'sdiv', 'udiv' or 'fdiv'") \
  ROW(srem,           .spelling = "srem", .op = Op::remainder_signed, .as_constant = until(14)) \
  ROW(urem,           .spelling = "urem", .op = Op::remainder_unsigned, .as_constant = until(14)) \
  ROW(frem,           .spelling = "frem", .op = Op::float_remainder, .flags = GRAPH_FAST_MATH, \
                      .as_constant = until(14)) \
  ROW(shl,            .spelling = "shl", .op = Op::shift_left, .flags = "nsw nuw", \
                      .as_constant = until(18)) \
  ROW(lshr,           .spelling = "lshr", .op = Op::shift_right_unsigned, .flags = "exact", \
                      .as_constant = until(17)) \
  ROW(ashr,           .spelling = "ashr", .op = Op::shift_right_signed, .flags = "exact", \
                      .as_constant = until(17)) \
  ROW(and_,           .spelling = "and", .op = Op::and_, .as_constant = until(17)) \
  ROW(or_,            .spelling = "or", .op = Op::or_, .flags = "disjoint", \
                      .as_constant = until(17)) \
  ROW(xor_,           .spelling = "xor", .op = Op::xor_, .as_constant = all_releases) \
  ROW(fneg,           .spelling = "fneg", .op = Op::float_negate, .flags = GRAPH_FAST_MATH, \
                      .as_constant = until(15)) \
  ROW(freeze,         .spelling = "freeze", .op = Op::copy) \
  ROW(icmp,           .spelling = "icmp", .op = Op::compare_signed, .yields = Yields::derived, \
                      .flags = "samesign", .predicates = GRAPH_INTEGER_PREDICATES, \
                      .as_constant = until(18)) \
  ROW(fcmp,           .spelling = "fcmp", .op = Op::compare_floats, .yields = Yields::derived, \
                      .flags = GRAPH_FAST_MATH, .predicates = GRAPH_FLOAT_PREDICATES, \
                      .as_constant = until(18)) \
  ROW(trunc,          .spelling = "trunc", .op = Op::convert_unsigned, .yields = Yields::own_type, \
                      .flags = "nsw nuw", .as_constant = all_releases) \
  ROW(zext,           .spelling = "zext", .op = Op::convert_unsigned, .yields = Yields::own_type, \
                      .flags = "nneg", .as_constant = until(17)) \
  ROW(sext,           .spelling = "sext", .op = Op::convert_signed, .yields = Yields::own_type, \
                      .as_constant = until(17)) \
  ROW(fptrunc,        .spelling = "fptrunc", .op = Op::float_to_float, .yields = Yields::own_type, \
                      .flags = GRAPH_FAST_MATH, .as_constant = until(17)) \
  ROW(fpext,          .spelling = "fpext", .op = Op::float_to_float, .yields = Yields::own_type, \
                      .flags = GRAPH_FAST_MATH, .as_constant = until(17)) \
  ROW(fptoui,         .spelling = "fptoui", .op = Op::float_to_unsigned, \
                      .yields = Yields::own_type, .as_constant = until(17)) \
  ROW(fptosi,         .spelling = "fptosi", .op = Op::float_to_signed, .yields = Yields::own_type, \
                      .as_constant = until(17)) \
  ROW(uitofp,         .spelling = "uitofp", .op = Op::convert_unsigned, \
                      .yields = Yields::own_type, .flags = "nneg " GRAPH_FAST_MATH, \
                      .as_constant = until(17)) \
  ROW(sitofp,         .spelling = "sitofp", .op = Op::convert_signed, .yields = Yields::own_type, \
                      .flags = GRAPH_FAST_MATH, .as_constant = until(17)) \
  ROW(ptrtoint,       .spelling = "ptrtoint", .yields = Yields::own_type, \
                      .as_constant = all_releases) \
  ROW(ptrtoaddr,      .spelling = "ptrtoaddr", .yields = Yields::own_type, .releases = since(22), \
                      .as_constant = since(22)) \
  ROW(inttoptr,       .spelling = "inttoptr", .yields = Yields::own_type, \
                      .as_constant = all_releases) \
  ROW(bitcast,        .spelling = "bitcast", .op = Op::reinterpret, .yields = Yields::own_type, \
                      .keeps_address = true, .as_constant = all_releases) \
  ROW(addrspacecast,  .spelling = "addrspacecast", .op = Op::offset, .yields = Yields::own_type, \
                      .flags = "nonnull", .keeps_address = true, .as_constant = all_releases) \
  ROW(alloca_,        .spelling = "alloca", .op = Op::allocate_local, .yields = Yields::derived, \
                      .flags = "inalloca swifterror") \
  ROW(load,           .spelling = "load", .op = Op::load, .yields = Yields::derived, \
                      .flags = "atomic volatile elementwise") \
  ROW(store,          .spelling = "store", .op = Op::store, .yields = Yields::nothing, \
                      .flags = "atomic volatile elementwise") \
  ROW(getelementptr,  .spelling = "getelementptr", .op = Op::offset, .yields = Yields::derived, \
                      .flags = "inbounds nusw nuw", .as_constant = all_releases, \
                      .course_spelling = "getelementpointer", \
                      .proper_spelling = "'getelementptr'") \
  ROW(fence,          .spelling = "fence", .yields = Yields::nothing) \
  ROW(cmpxchg,        .spelling = "cmpxchg", .yields = Yields::derived, .flags = "weak volatile") \
  ROW(atomicrmw,      .spelling = "atomicrmw", .yields = Yields::second_operand, \
                      .flags = "volatile elementwise xchg " GRAPH_INTEGER_UPDATES " " \
                               GRAPH_FLOAT_UPDATES) \
  ROW(extractelement, .spelling = "extractelement", .yields = Yields::derived, \
                      .as_constant = all_releases) \
  ROW(insertelement,  .spelling = "insertelement", .as_constant = all_releases) \
  ROW(shufflevector,  .spelling = "shufflevector", .yields = Yields::derived, \
                      .as_constant = all_releases) \
  ROW(extractvalue,   .spelling = "extractvalue", .yields = Yields::derived, \
                      .as_constant = until(14)) \
  ROW(insertvalue,    .spelling = "insertvalue", .as_constant = until(14)) \
  ROW(bitextract,     .spelling = "bitextract", .yields = Yields::own_type, .releases = since(23)) \
  ROW(bitinsert,      .spelling = "bitinsert", .releases = since(23)) \
  ROW(phi,            .spelling = "phi", .yields = Yields::own_type, .flags = GRAPH_FAST_MATH) \
  ROW(select,         .spelling = "select", .op = Op::select, .yields = Yields::second_operand, \
                      .flags = GRAPH_FAST_MATH, .as_constant = until(16)) \
  ROW(call,           .spelling = "call", .yields = Yields::by_callee) \
  ROW(va_arg_,        .spelling = "va_arg", .yields = Yields::own_type) \
  ROW(landingpad,     .spelling = "landingpad", .yields = Yields::own_type) \
  ROW(catchpad,       .spelling = "catchpad", .yields = Yields::token) \
  ROW(cleanuppad,     .spelling = "cleanuppad", .yields = Yields::token)
// clang-format on

namespace graph::llvm {

#define GRAPH_ROW(name, ...) name,
enum class Opcode : std::uint16_t { GRAPH_LLVM_OPCODES(GRAPH_ROW) };
#undef GRAPH_ROW

/// The type of an instruction's result.
enum class Yields : std::uint8_t {
  first_operand,
  second_operand,
  own_type,  // the one that the instruction names, as a cast does after `to`
  token,
  derived,  // by a rule of its own, in types/result_types.cpp
  by_callee,
  nothing,
};

struct OpcodeInfo {
  Opcode opcode;
  std::string_view spelling;
  Op op = Op::other;
  bool is_terminator = false;
  Yields yields = Yields::first_operand;
  WordList flags = {};
  WordList predicates = {};
  bool keeps_address = false;  // the cast of a pointer points to the same object
  Releases releases = all_releases;
  Releases as_constant = no_release;  // those that have it as a constant expression

  // A word that some compiler courses use and LLVM refuses, and what LLVM wants in its place.
  std::string_view course_spelling = {};
  std::string_view proper_spelling = {};
};

#define GRAPH_ROW(name, ...) OpcodeInfo{.opcode = Opcode::name, __VA_ARGS__},
inline constexpr std::array opcodes = {GRAPH_LLVM_OPCODES(GRAPH_ROW)};
#undef GRAPH_ROW

[[nodiscard]] constexpr const OpcodeInfo& info(Opcode opcode) { return opcodes[index_of(opcode)]; }

[[nodiscard]] constexpr Opcode opcode_of(const Instruction& instruction) {
  return static_cast<Opcode>(instruction.opcode);
}

/// `Opcode::invalid` for any other word.
[[nodiscard]] constexpr Opcode opcode_named(std::string_view word) {
  for (const OpcodeInfo& row : opcodes)
    if (row.spelling == word) return row.opcode;
  return Opcode::invalid;
}

}  // namespace graph::llvm
