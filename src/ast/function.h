#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "ast/entity.h"
#include "ast/instruction.h"
#include "ast/parts.h"
#include "ast/semantics.h"
#include "ast/type.h"
#include "ast/values.h"

// The ids of a function's blocks, instructions, operands and values count within that function.
namespace graph {

enum class SuccessorId : std::uint32_t {};
enum class PlaceId : std::uint32_t {};

enum class EdgeKind : std::uint8_t {
  plain,
  if_true,
  if_false,
  switch_case,
  switch_default,
  unwind,
  abnormal,  // a computed jump, or one out of inline assembly
  fall_through,
  doubtful,  // the input neither proves this edge nor rules it out
};

[[nodiscard]] constexpr std::string_view name_of(EdgeKind kind) {
  constexpr std::array names = {"plain",  "true",     "false",        "case",    "default",
                                "unwind", "abnormal", "fall-through", "doubtful"};
  return names[static_cast<std::size_t>(kind)];
}

inline constexpr float unknown_share = -1;

struct Successor {
  Mention target;
  Span case_value;
  EdgeKind kind = EdgeKind::plain;
  bool is_next = false;         // it leads to the block that follows, and names none
  float share = unknown_share;  // of the times that its block is left, from 0 to 1
};

struct Block {
  Mention label;  // an implied label's span is where the block begins
  IdRange<InstructionId> instructions;
  IdRange<SuccessorId> successors;
  bool needs_terminator = true;
  bool is_dead_end = false;  // it neither returns nor goes on, as after a call of abort

  // The input may leave out edges into or out of the block, and not say where their other ends are.
  bool has_hidden_predecessors = false;
  bool has_hidden_successors = false;
};

/// A local variable of the source program.
struct Local {
  Mention mention;
  Span type;
  bool is_in_memory = false;  // its value is its address, as an alloca's is
  bool is_doubtful = false;   // some of its mentions may mean a global of the same name
  bool has_namesake = false;  // in another scope, which its mentions may mean as well
  bool is_shared = false;     // it is static or volatile, so other code may change it

  // These two are known with Part::semantics.
  bool may_hold_pointers = true;
  std::uint32_t size = 0;  // 0 if the input does not tell
};

struct FunctionTypes {
  StatedType result;
  IdVector<DefinitionId, TypeId> definitions;
  IdVector<OperandId, StatedType> operands;  // the type that each use gives its operand

  /// The type that an instruction names for itself, such as the one that it allocates or returns.
  IdVector<InstructionId, StatedType> instructions;
};

/// A compiler may note, on the branch that closes a loop, where the loop's statement starts.
struct LoopStart {
  InstructionId branch;
  PlaceId place;
};

/// What the input says about a block besides its code, such as the registers that are live there.
struct BlockRemark {
  BlockId block;
  std::string_view text;
};

struct Function {
  Function() = default;
  explicit Function(Parts parts)
      : operands(parts, Part::operands),
        def_use(parts, Part::values),
        types(parts, Part::types),
        locals(parts, Part::variables),
        semantics(parts, Part::semantics),
        places(parts, Part::debug_info),
        loop_starts(parts, Part::debug_info),
        declarations(parts, Part::entities) {}

  Mention mention;
  Span span;
  Span header;                      // its name, parameters and type
  IdVector<BlockId, Block> blocks;  // the first is the entry; an empty function has none
  IdVector<InstructionId, Instruction> instructions;
  IdVector<SuccessorId, Successor> successors;
  IdVector<DefinitionId, Mention> definitions;  // the parameters, and then the results
  IdRange<DefinitionId> parameters;
  std::vector<BlockRemark> remarks;
  std::optional<std::uint64_t> entry_count;  // how often a profile says that it was called
  bool has_doubts = false;  // the input leaves open some of the parts that were asked for
  bool is_skipped = false;  // nobody wanted its body, so it seems to have none

  OnRequest<IdVector<OperandId, Operand>> operands;
  OnRequest<DefUse> def_use;
  OnRequest<FunctionTypes> types;
  OnRequest<IdVector<LocalId, Local>> locals;
  OnRequest<Semantics> semantics;
  OnRequest<IdVector<InstructionId, PlaceId>> places;  // `no_id` where the input does not say
  OnRequest<std::vector<LoopStart>> loop_starts;       // in the order of their branches
  OnRequest<std::vector<Declaration>> declarations;

  [[nodiscard]] const Operand& operand(OperandId id) const { return (*operands)[id]; }
  [[nodiscard]] const OperandUse& use_of(OperandId id) const { return semantics->operands[id]; }
  [[nodiscard]] const Operation& operation_of(InstructionId id) const {
    return semantics->operations[id];
  }
  [[nodiscard]] std::span<const Operand> operands_of(const Instruction& instruction) const {
    return (*operands)[instruction.operands];
  }

  /// An empty mention for an instruction with no result.
  [[nodiscard]] Mention first_result(const Instruction& instruction) const {
    return instruction.results.empty() ? Mention{} : definitions[instruction.results.first];
  }
};

}  // namespace graph
