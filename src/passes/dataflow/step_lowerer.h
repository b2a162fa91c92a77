#pragma once

#include <vector>

#include "passes/dataflow/step_graph.h"

namespace graph::dataflow {

/// Adds the steps to a StepGraph, and decides what each reads and writes.
class StepLowerer {
 public:
  StepLowerer(const Function&, Promotion, StepGraph&);

  // Each of these adds one step to a node. A node's steps must be added one after another.
  void add_start(BlockId node);
  void add_end(BlockId node);
  void add_edge(BlockId node, InstructionId phi, OperandId incoming);
  void add_instruction(BlockId node, InstructionId);

  /// `own_reads` are the operands that the phi reads where it stands, and not on an edge.
  void add_phi(BlockId node, InstructionId, std::span<const OperandId> own_reads);

 private:
  enum class MemoryUse : std::uint8_t { none, reads, writes };

  void begin(BlockId node, InstructionId, Step::Kind, Op);
  void finish();
  void add(Access::Kind, VariableId, OperandId = no_id<OperandId>);
  void use_memory(MemoryUse use) { memory_use_ = std::max(memory_use_, use); }
  void add_operand(OperandId);
  void add_cell_access(OperandId, ValueId cell);
  void add_write(ValueId, bool is_whole, OperandId = no_id<OperandId>);
  void add_results(const Instruction&);
  void add_shadow(const Instruction&, Op);

  const Function& function_;
  const DefUse& chains_;
  StepGraph& to_;
  IdVector<ValueId, VariableId> shadows_;

  // These are of the step at hand.
  std::vector<Access> writes_;
  MemoryUse memory_use_ = MemoryUse::none;
};

}  // namespace graph::dataflow
