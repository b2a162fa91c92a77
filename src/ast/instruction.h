#pragma once

#include <cstdint>

#include "ast/name.h"
#include "support/ids.h"

namespace graph {

enum class InstructionId : std::uint32_t {};
enum class DefinitionId : std::uint32_t {};
enum class OperandId : std::uint32_t {};
enum class OpcodeId : std::uint32_t {};

enum class OperandKind : std::uint8_t {
  // These three have a name.
  local,
  global,  // it stands for the global's address
  label,

  // The rest are constants.
  integer,  // truth values and characters too
  floating,
  null,
  zero,  // of any type, as LLVM's `zeroinitializer`
  undefined,
  poison,
  string,
  foreign_label,  // a block of another function
  assembly,
  metadata,

  // These are built from other operands.
  aggregate,
  expression,  // its name is its opcode's
};

/// What an instruction does with an operand.
enum class Role : std::uint8_t {
  value,  // it takes the operand as it is

  // The operand is a pointer.
  load,    // it reads what that points to
  store,   // it writes there
  update,  // it does both
  offset,  // it yields a pointer into the same object
  callee,

  // The operand is a variable that is no pointer to its own storage, as in GIMPLE.
  address,  // it takes the variable's address
  modify,   // it writes a part of the variable

  // The operand is a label.
  target,       // it may jump there
  predecessor,  // a phi takes the operand before this one when it is entered from there

  marker,   // it tells the optimiser something, such as a lifetime, and leaves the operand alone
  mention,  // it names the operand, as for a debugger, with no effect on the program
};

/// Operands are kept in postfix order: one that is built from others directly follows those parts.
/// So a loop over an instruction's operands meets every name in it, however deep, with no
/// recursion.
struct Operand {
  Mention mention;
  std::uint32_t part_count = 0;  // with the parts of those parts
  OperandKind kind = OperandKind::local;
  Role role = Role::value;
  bool is_part = false;      // of a later operand
  bool is_doubtful = false;  // the name may mean something else, which may be an operand too

  [[nodiscard]] bool is_name() const { return kind <= OperandKind::label; }
};

/// All that an operand is built from, however deep.
[[nodiscard]] inline IdRange<OperandId> parts_of(OperandId id, const Operand& operand) {
  return {id_at<OperandId>(index_of(id) - operand.part_count), id};
}

struct Instruction {
  Span span;  // as written, less metadata attachments
  IdRange<DefinitionId> results = {};
  IdRange<OperandId> operands = {};
  OpcodeId opcode{};
  bool is_terminator : 1 = false;
  bool is_phi : 1 = false;
  bool is_call : 1 = false;
  bool is_debug_note : 1 = false;   // it only informs a debugger
  bool is_broken : 1 = false;       // it has a syntax error, so all but the span is a guess
  bool assigns_global : 1 = false;  // so its result is no value, and it has a store operand too
  bool is_bundled : 1 = false;      // a machine runs it together with the instruction before it

  // A bit for each of the module's `instruction_classes` that it is in, and for those that it only
  // may be in.
  std::uint8_t classes = 0;
  std::uint8_t doubtful_classes = 0;
};

}  // namespace graph
