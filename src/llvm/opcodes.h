#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ast/instruction.h"
#include "support/text.h"

// These are macros so that the compiler can join them into longer lists.
#define GRAPH_FAST_MATH "fast nnan ninf nsz arcp contract afn reassoc"
#define GRAPH_INTEGER_PREDICATES "eq ne slt sle sgt sge ult ule ugt uge"
#define GRAPH_FLOAT_PREDICATES "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno true false"
#define GRAPH_UPDATES                                                                \
  "xchg nand max min umax umin fmax fmin fmaximum fminimum fmaximumnum fminimumnum " \
  "uinc_wrap udec_wrap usub_cond usub_sat"

// All that graph knows of an opcode, but for the form of its operands, which is in parser.yy. A row
// has the opcode's C++ name, and then the fields of OpcodeInfo that differ from their defaults.
// clang-format off
#define GRAPH_LLVM_OPCODES(ROW) \
  ROW(invalid,        .spelling = "(invalid)", .yields = Yields::never) \
  ROW(ret,            .spelling = "ret", .is_terminator = true, .yields = Yields::never) \
  ROW(br,             .spelling = "br", .is_terminator = true, .yields = Yields::never) \
  ROW(switch_,        .spelling = "switch", .is_terminator = true, .yields = Yields::never) \
  ROW(indirectbr,     .spelling = "indirectbr", .is_terminator = true, .yields = Yields::never) \
  ROW(invoke,         .spelling = "invoke", .is_terminator = true, .yields = Yields::by_callee) \
  ROW(callbr,         .spelling = "callbr", .is_terminator = true, .yields = Yields::by_callee) \
  ROW(resume,         .spelling = "resume", .is_terminator = true, .yields = Yields::never) \
  ROW(catchswitch,    .spelling = "catchswitch", .is_terminator = true) \
  ROW(catchret,       .spelling = "catchret", .is_terminator = true, .yields = Yields::never) \
  ROW(cleanupret,     .spelling = "cleanupret", .is_terminator = true, .yields = Yields::never) \
  ROW(unreachable,    .spelling = "unreachable", .is_terminator = true, .yields = Yields::never) \
  ROW(unwind,         .spelling = "unwind", .is_terminator = true, .yields = Yields::never) \
  ROW(add,            .spelling = "add", .flags = "nsw nuw") \
  ROW(fadd,           .spelling = "fadd", .flags = GRAPH_FAST_MATH) \
  ROW(sub,            .spelling = "sub", .flags = "nsw nuw") \
  ROW(fsub,           .spelling = "fsub", .flags = GRAPH_FAST_MATH) \
  ROW(mul,            .spelling = "mul", .flags = "nsw nuw") \
  ROW(fmul,           .spelling = "fmul", .flags = GRAPH_FAST_MATH) \
  ROW(sdiv,           .spelling = "sdiv", .flags = "exact") \
  ROW(udiv,           .spelling = "udiv", .flags = "exact") \
  ROW(fdiv,           .spelling = "fdiv", .flags = GRAPH_FAST_MATH) \
  ROW(div,            .spelling = "div", .flags = "exact", .course_spelling = "div", \
                      .proper_spelling = "'sdiv', 'udiv' or 'fdiv'") \
  ROW(srem,           .spelling = "srem") \
  ROW(urem,           .spelling = "urem") \
  ROW(frem,           .spelling = "frem", .flags = GRAPH_FAST_MATH) \
  ROW(shl,            .spelling = "shl", .flags = "nsw nuw") \
  ROW(lshr,           .spelling = "lshr", .flags = "exact") \
  ROW(ashr,           .spelling = "ashr", .flags = "exact") \
  ROW(and_,           .spelling = "and") \
  ROW(or_,            .spelling = "or", .flags = "disjoint") \
  ROW(xor_,           .spelling = "xor") \
  ROW(fneg,           .spelling = "fneg", .flags = GRAPH_FAST_MATH) \
  ROW(freeze,         .spelling = "freeze") \
  ROW(icmp,           .spelling = "icmp", .flags = "samesign", \
                      .predicates = GRAPH_INTEGER_PREDICATES) \
  ROW(fcmp,           .spelling = "fcmp", .flags = GRAPH_FAST_MATH, \
                      .predicates = GRAPH_FLOAT_PREDICATES) \
  ROW(trunc,          .spelling = "trunc", .flags = "nsw nuw") \
  ROW(zext,           .spelling = "zext", .flags = "nneg") \
  ROW(sext,           .spelling = "sext") \
  ROW(fptrunc,        .spelling = "fptrunc", .flags = GRAPH_FAST_MATH) \
  ROW(fpext,          .spelling = "fpext", .flags = GRAPH_FAST_MATH) \
  ROW(fptoui,         .spelling = "fptoui") \
  ROW(fptosi,         .spelling = "fptosi") \
  ROW(uitofp,         .spelling = "uitofp", .flags = "nneg " GRAPH_FAST_MATH) \
  ROW(sitofp,         .spelling = "sitofp", .flags = GRAPH_FAST_MATH) \
  ROW(ptrtoint,       .spelling = "ptrtoint") \
  ROW(ptrtoaddr,      .spelling = "ptrtoaddr") \
  ROW(inttoptr,       .spelling = "inttoptr") \
  ROW(bitcast,        .spelling = "bitcast", .keeps_address = true) \
  ROW(addrspacecast,  .spelling = "addrspacecast", .flags = "nonnull", .keeps_address = true) \
  ROW(alloca_,        .spelling = "alloca", .flags = "inalloca swifterror") \
  ROW(load,           .spelling = "load", .flags = "atomic volatile elementwise") \
  ROW(store,          .spelling = "store", .yields = Yields::never, \
                      .flags = "atomic volatile elementwise") \
  ROW(getelementptr,  .spelling = "getelementptr", .flags = "inbounds nusw nuw", \
                      .course_spelling = "getelementpointer", \
                      .proper_spelling = "'getelementptr'") \
  ROW(fence,          .spelling = "fence", .yields = Yields::never) \
  ROW(cmpxchg,        .spelling = "cmpxchg", .flags = "weak volatile") \
  ROW(atomicrmw,      .spelling = "atomicrmw", \
                      .flags = GRAPH_UPDATES " volatile elementwise add sub and or xor fadd fsub") \
  ROW(extractelement, .spelling = "extractelement") \
  ROW(insertelement,  .spelling = "insertelement") \
  ROW(shufflevector,  .spelling = "shufflevector") \
  ROW(extractvalue,   .spelling = "extractvalue") \
  ROW(insertvalue,    .spelling = "insertvalue") \
  ROW(bitextract,     .spelling = "bitextract") \
  ROW(bitinsert,      .spelling = "bitinsert") \
  ROW(phi,            .spelling = "phi", .flags = GRAPH_FAST_MATH) \
  ROW(select,         .spelling = "select", .flags = GRAPH_FAST_MATH) \
  ROW(call,           .spelling = "call", .yields = Yields::by_callee) \
  ROW(va_arg_,        .spelling = "va_arg") \
  ROW(landingpad,     .spelling = "landingpad") \
  ROW(catchpad,       .spelling = "catchpad") \
  ROW(cleanuppad,     .spelling = "cleanuppad")
// clang-format on

namespace graph::llvm {

#define GRAPH_ROW(name, ...) name,
enum class Opcode : std::uint16_t { GRAPH_LLVM_OPCODES(GRAPH_ROW) };
#undef GRAPH_ROW

/// Whether an instruction has a result.
enum class Yields : std::uint8_t { always, never, by_callee };

struct OpcodeInfo {
  Opcode opcode;
  std::string_view spelling;
  bool is_terminator = false;
  Yields yields = Yields::always;
  WordList flags = {};
  WordList predicates = {};
  bool keeps_address = false;  // the cast of a pointer points to the same object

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
