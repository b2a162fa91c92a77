#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ast/module.h"

// One row an opcode: its C++ name, its spelling, and whether it ends a block.
// clang-format off
#define GRAPH_LLVM_OPCODES(ROW)                \
  ROW(invalid,        "(invalid)",      false) \
  ROW(ret,            "ret",            true)  \
  ROW(br,             "br",             true)  \
  ROW(switch_,        "switch",         true)  \
  ROW(indirectbr,     "indirectbr",     true)  \
  ROW(invoke,         "invoke",         true)  \
  ROW(callbr,         "callbr",         true)  \
  ROW(resume,         "resume",         true)  \
  ROW(catchswitch,    "catchswitch",    true)  \
  ROW(catchret,       "catchret",       true)  \
  ROW(cleanupret,     "cleanupret",     true)  \
  ROW(unreachable,    "unreachable",    true)  \
  ROW(unwind,         "unwind",         true)  \
  ROW(add,            "add",            false) \
  ROW(fadd,           "fadd",           false) \
  ROW(sub,            "sub",            false) \
  ROW(fsub,           "fsub",           false) \
  ROW(mul,            "mul",            false) \
  ROW(fmul,           "fmul",           false) \
  ROW(sdiv,           "sdiv",           false) \
  ROW(udiv,           "udiv",           false) \
  ROW(fdiv,           "fdiv",           false) \
  ROW(div,            "div",            false) \
  ROW(srem,           "srem",           false) \
  ROW(urem,           "urem",           false) \
  ROW(frem,           "frem",           false) \
  ROW(shl,            "shl",            false) \
  ROW(lshr,           "lshr",           false) \
  ROW(ashr,           "ashr",           false) \
  ROW(and_,           "and",            false) \
  ROW(or_,            "or",             false) \
  ROW(xor_,           "xor",            false) \
  ROW(fneg,           "fneg",           false) \
  ROW(freeze,         "freeze",         false) \
  ROW(icmp,           "icmp",           false) \
  ROW(fcmp,           "fcmp",           false) \
  ROW(trunc,          "trunc",          false) \
  ROW(zext,           "zext",           false) \
  ROW(sext,           "sext",           false) \
  ROW(fptrunc,        "fptrunc",        false) \
  ROW(fpext,          "fpext",          false) \
  ROW(fptoui,         "fptoui",         false) \
  ROW(fptosi,         "fptosi",         false) \
  ROW(uitofp,         "uitofp",         false) \
  ROW(sitofp,         "sitofp",         false) \
  ROW(ptrtoint,       "ptrtoint",       false) \
  ROW(ptrtoaddr,      "ptrtoaddr",      false) \
  ROW(inttoptr,       "inttoptr",       false) \
  ROW(bitcast,        "bitcast",        false) \
  ROW(addrspacecast,  "addrspacecast",  false) \
  ROW(alloca_,        "alloca",         false) \
  ROW(load,           "load",           false) \
  ROW(store,          "store",          false) \
  ROW(getelementptr,  "getelementptr",  false) \
  ROW(fence,          "fence",          false) \
  ROW(cmpxchg,        "cmpxchg",        false) \
  ROW(atomicrmw,      "atomicrmw",      false) \
  ROW(extractelement, "extractelement", false) \
  ROW(insertelement,  "insertelement",  false) \
  ROW(shufflevector,  "shufflevector",  false) \
  ROW(extractvalue,   "extractvalue",   false) \
  ROW(insertvalue,    "insertvalue",    false) \
  ROW(bitextract,     "bitextract",     false) \
  ROW(bitinsert,      "bitinsert",      false) \
  ROW(phi,            "phi",            false) \
  ROW(select,         "select",         false) \
  ROW(call,           "call",           false) \
  ROW(va_arg_,        "va_arg",         false) \
  ROW(landingpad,     "landingpad",     false) \
  ROW(catchpad,       "catchpad",       false) \
  ROW(cleanuppad,     "cleanuppad",     false)
// clang-format on

namespace graph::llvm {

#define GRAPH_ROW(name, spelling, ends_block) name,
enum class Opcode : std::uint16_t { GRAPH_LLVM_OPCODES(GRAPH_ROW) };
#undef GRAPH_ROW

struct OpcodeInfo {
  Opcode opcode;
  std::string_view spelling;
  bool ends_block;
};

#define GRAPH_ROW(name, spelling, ends_block) OpcodeInfo{Opcode::name, spelling, ends_block},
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
