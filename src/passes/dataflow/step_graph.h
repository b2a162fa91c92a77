#pragma once

#include <cstdint>
#include <span>

#include "passes/dataflow/storage.h"
#include "passes/flow.h"

// A function as the analyses of data flow see it: steps that read and write variables. All that
// differs between a register, an `alloca`, a phi and a variable of Bril or GIMPLE is settled here.
namespace graph::dataflow {

/// Each value is a variable, and has the same number. Some that have no name follow them.
enum class VariableId : std::uint32_t {};
enum class AccessId : std::uint32_t {};
enum class StepId : std::uint32_t {};

[[nodiscard]] constexpr VariableId variable_of(ValueId value) {
  return static_cast<VariableId>(value);
}

struct Access {
  enum class Kind : std::uint8_t {
    read,
    read_part,
    write_part,  // the rest keeps its value
    write,
    discard,  // it has no value from here on, as when it is allocated
  };

  VariableId variable;  // `no_id` where a constant, an address or memory is read
  OperandId operand;    // `no_id` for a result, and for a variable with no name
  StepId step;
  Kind kind;

  [[nodiscard]] bool reads() const { return kind <= Kind::read_part; }
  [[nodiscard]] bool writes() const { return kind == Kind::write_part || kind == Kind::write; }
  [[nodiscard]] bool kills() const { return kind >= Kind::write; }
};

struct Step {
  enum class Kind : std::uint8_t {
    instruction,
    start,  // it writes the parameters
    edge,   // it reads the operand that a phi has for one edge
    end,    // the function returns
  };

  InstructionId instruction;   // `no_id` for the start and the end
  IdRange<AccessId> accesses;  // the reads, in the order of the operands, and then the others
  BlockId node;
  Op op;  // a load or a store of a whole variable is a copy
  Kind kind;
};

/// Its nodes are the function's blocks, under the same ids, and after them:
/// - a start and an end;
/// - a node on each edge that leads to phis;
/// - a node for the rest of a block after Bril's `speculate`, since a guard can return to there;
/// - a node through which such returns, and the edges that the input hides, are led.
struct StepGraph {
  Cfg graph = {0, {}};
  BlockId start{};
  IdVector<BlockId, IdRange<StepId>> steps_of;  // by node
  IdVector<BlockId, BlockId> last_node;         // by block
  IdVector<InstructionId, StepId> step_of;
  IdVector<StepId, Step> steps;
  IdVector<AccessId, Access> accesses;

  Placement placement;
  std::size_t variable_count = 0;

  /// With Promotion::scalars, one variable stands for all of memory. A step that writes it reads it
  /// too.
  VariableId memory = no_id<VariableId>;

  bool is_doubtful = false;  // it may have edges or accesses that the program lacks, or the reverse

  [[nodiscard]] IdRange<AccessId> accesses_of(BlockId node) const {
    const IdRange<StepId> own = steps_of[node];
    if (own.empty()) return {};
    return {steps[own.first].accesses.first, steps[own.back()].accesses.last};
  }

  [[nodiscard]] bool has_name(VariableId variable) const {
    return index_of(variable) < placement.storage.size();
  }
};

/// Whether it is machine code after register allocation. The facts are then doubtful, since only
/// the target knows which of its registers overlap.
[[nodiscard]] bool has_only_physical_registers(const Module&, const Function&);

/// Whether a read of an operand gives what is in memory there, and not a variable or an address.
[[nodiscard]] bool reads_memory(const Function&, const StepGraph&, const Access&);

[[nodiscard]] StepGraph build_step_graph(const Module&, const Function&, const Flow&, Promotion);

}  // namespace graph::dataflow
