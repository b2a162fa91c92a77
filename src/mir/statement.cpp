#include "mir/statement.h"

#include <algorithm>

#include "support/text.h"

namespace graph::mir {
namespace {

/// The generic opcodes that GlobalISel starts from.
constexpr auto generic_ops = std::to_array<std::pair<std::string_view, Op>>({
    {"COPY", Op::copy},
    {"G_CONSTANT", Op::copy},
    {"G_ADD", Op::add},
    {"G_SUB", Op::subtract},
    {"G_MUL", Op::multiply},
    {"G_SDIV", Op::divide_signed},
    {"G_UDIV", Op::divide_unsigned},
    {"G_SREM", Op::remainder_signed},
    {"G_UREM", Op::remainder_unsigned},
    {"G_AND", Op::and_},
    {"G_OR", Op::or_},
    {"G_XOR", Op::xor_},
    {"G_SHL", Op::shift_left},
    {"G_LSHR", Op::shift_right_unsigned},
    {"G_ASHR", Op::shift_right_signed},
    {"G_TRUNC", Op::convert_unsigned},
    {"G_ZEXT", Op::convert_unsigned},
    {"G_SEXT", Op::convert_signed},
});

Op generic_op(std::string_view opcode) {
  for (const auto& [name, op] : generic_ops)
    if (name == opcode) return op;
  return Op::other;
}

/// The type after a register, as in `%1:_(s32)`.
NumberType type_after(Span register_span, std::string_view text) {
  const std::string_view rest =
      text.substr(std::min(text.find_first_of("(=", register_span.end), text.size()), 6);
  const std::uint32_t width = rest.starts_with("(s") ? leading_number(rest.substr(2)) : 0;
  if (width == 0 || width > 64) return {};
  return width == 1 ? boolean_type
                    : NumberType{NumberType::Kind::signed_, static_cast<std::uint8_t>(width)};
}

bool has_part(std::string_view opcode, std::string_view part) {
  return opcode.find(part) != std::string_view::npos;
}

}  // namespace

bool is_phi(const Statement& statement) {
  return statement.opcode == "PHI" || statement.opcode == "G_PHI";
}

bool is_debug_note(const Statement& statement) { return statement.opcode.starts_with("DBG_"); }

// The header of a bundle sums up the registers of the instructions in it.
bool only_mentions_registers(const Statement& statement) {
  return is_debug_note(statement) || statement.opcode == "CFI_INSTRUCTION" ||
         statement.opcode == "BUNDLE";
}

// A call says which registers it preserves. Where there are none to preserve, as in a tail call or
// on a target with no registers to allocate, its opcode says what it is.
bool is_call(const Statement& statement) {
  const std::string_view opcode = statement.opcode;
  if (opcode == "BUNDLE") return false;
  const bool only_describes_call =
      opcode.starts_with("CALLSEQ") || contains("CALL_PARAMS CALL_RESULTS CALL_PROTOTYPE", opcode);
  return statement.has_register_mask || has_part(opcode, "TAIL") || has_part(opcode, "TCRETURN") ||
         ((opcode.starts_with("CALL") || opcode.starts_with("RET_CALL")) && !only_describes_call);
}

// The symbol may instead be a table of functions, a thread-local variable whose address the call
// finds, or the fourth part of an x86 address. An address in the global offset table does name the
// callee.
bool calls_symbol(const Statement& statement, std::string_view operands_before) {
  const bool is_address = std::ranges::count(operands_before, ',') >= 3 &&
                          statement.opcode != "STATEPOINT" && !has_part(operands_before, "got");
  return is_call(statement) && !is_address && !has_part(statement.opcode, "INDIRECT") &&
         !has_part(operands_before, "tls") &&
         std::ranges::all_of(statement.accesses, &MemoryAccess::is_constant);
}

FallsThrough falls_through(std::string_view opcode) {
  if (contains("G_BR G_BRINDIRECT G_BRJT", opcode)) return FallsThrough::no;
  const bool is_generic =
      opcode.starts_with("G_") ||
      contains(
          "COPY PHI IMPLICIT_DEF KILL INSERT_SUBREG EXTRACT_SUBREG SUBREG_TO_REG REG_SEQUENCE "
          "EH_LABEL CFI_INSTRUCTION INLINEASM LIFETIME_START LIFETIME_END",
          opcode);
  return is_generic ? FallsThrough::yes : FallsThrough::perhaps;
}

// Physical registers overlap in ways that only the target knows, so no constant is put in one.
Operation operation_of(const Statement& statement, std::string_view text) {
  if (is_call(statement)) return {.op = Op::call};
  const Op op = generic_op(statement.opcode);
  if (op == Op::other || statement.results.size() != 1 || statement.has_subregisters ||
      statement.results[0].name.text().starts_with('$'))
    return {};
  Operation operation{.op = op,
                      .promises = statement.promises,
                      .is_typed = true,
                      .result = type_after(statement.results[0].span, text)};
  if (operation.op == Op::divide_signed || operation.op == Op::remainder_signed)
    operation.promises |= no_signed_wrap;
  return operation;
}

}  // namespace graph::mir
