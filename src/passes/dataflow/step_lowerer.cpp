#include "passes/dataflow/step_lowerer.h"

#include <algorithm>

#include "passes/variables.h"

namespace graph::dataflow {

using Kind = Access::Kind;

StepLowerer::StepLowerer(const Function& function, Promotion promotion, StepGraph& to)
    : function_(function), chains_(*function.def_use), to_(to) {
  to.placement = place_values(function, promotion);
  to.variable_count = chains_.values.size();
  if (promotion == Promotion::scalars) to.memory = id_at<VariableId>(to.variable_count++);
  to.step_of.reserve(function.instructions.size());
  to.steps.reserve(function.instructions.size() + 2);
  to.accesses.reserve(function.operands->size() + function.definitions.size());
}

void StepLowerer::begin(BlockId node, InstructionId instruction, Step::Kind kind, Op op) {
  const StepId id = to_.steps.add({instruction, {to_.accesses.next_id()}, node, op, kind});
  if (kind == Step::Kind::instruction) to_.step_of.add(id);
  if (to_.steps_of[node].empty()) to_.steps_of[node].first = id;
  to_.steps_of[node].last = to_.steps.next_id();
}

void StepLowerer::finish() {
  const MemoryUse use = std::exchange(memory_use_, MemoryUse::none);
  if (to_.memory != no_id<VariableId>) {
    if (use >= MemoryUse::reads) add(Kind::read, to_.memory);
    if (use == MemoryUse::writes) add(Kind::write, to_.memory);
  }
  for (const Access& write : writes_) to_.accesses.add(write);
  writes_.clear();
  to_.steps.back().accesses.last = to_.accesses.next_id();
}

void StepLowerer::add(Kind kind, VariableId variable, OperandId operand) {
  const Access access{variable, operand, to_.steps.ids().back(), kind};
  if (access.reads())
    to_.accesses.add(access);
  else
    writes_.push_back(access);
}

void StepLowerer::add_write(ValueId value, bool is_whole, OperandId operand) {
  if (to_.placement.storage[value] == Storage::memory) return use_memory(MemoryUse::writes);
  const Local* const local = local_of(function_, value);
  const bool is_ambiguous = local != nullptr && (local->is_doubtful || local->has_namesake);
  to_.is_doubtful = to_.is_doubtful || is_ambiguous;
  add(is_whole && !is_ambiguous ? Kind::write : Kind::write_part, variable_of(value), operand);
}

void StepLowerer::add_cell_access(OperandId id, ValueId cell) {
  const Role role = function_.operand(id).role;
  const bool is_whole = covers_cell(function_, id, cell);
  if (role == Role::load || role == Role::update)
    add(is_whole ? Kind::read : Kind::read_part, variable_of(cell), id);
  if (role == Role::store || role == Role::update) add_write(cell, is_whole, id);
  Op& op = to_.steps.back().op;
  if (is_whole && chains_.used_value[id] == cell && (op == Op::load || op == Op::store))
    op = Op::copy;
}

void StepLowerer::add_operand(OperandId id) {
  const Operand& operand = function_.operand(id);
  const Role role = operand.role;
  if (operand.is_part || operand.kind == OperandKind::label || role >= Role::target) return;
  // The call of an intrinsic may stand for a plain operation, which has only the arguments.
  if (role == Role::callee && to_.steps.back().op != Op::call) return;
  to_.is_doubtful = to_.is_doubtful || (operand.is_doubtful && role != Role::callee);
  const ValueId value = chains_.used_value[id];
  if (role == Role::modify) return add_write(value, function_.use_of(id).is_whole, id);

  const ValueId cell = to_.placement.cell_of(id);
  if (cell != no_id<ValueId>) {
    add_cell_access(id, cell);
    if (cell == value) return;
  } else if (role == Role::load || role == Role::store || role == Role::update) {
    use_memory(role == Role::load ? MemoryUse::reads : MemoryUse::writes);
  }
  if (value == no_id<ValueId> || role == Role::address)
    return add(Kind::read, no_id<VariableId>, id);
  if (to_.placement.storage[value] != Storage::memory)
    return add(Kind::read, variable_of(value), id);
  use_memory(MemoryUse::reads);
  add(Kind::read, no_id<VariableId>, id);
}

void StepLowerer::add_results(const Instruction& instruction) {
  for (const DefinitionId result : instruction.results) {
    const ValueId value = chains_.defined_value[result];
    if (value == no_id<ValueId>) continue;
    const Storage storage = to_.placement.storage[value];
    if (!only_marks_result(function_, instruction) && storage != Storage::cell)
      add_write(value, true);
    else if (const Local* const local = local_of(function_, value);
             storage != Storage::memory && (local == nullptr || !local->has_namesake))
      add(Kind::discard, variable_of(value));
  }
}

/// Bril's `set x y` writes a second variable called `x`, which `x: int = get` reads.
void StepLowerer::add_shadow(const Instruction& instruction, Op op) {
  if (op == Op::get_shadow && instruction.results.empty()) return;
  const ValueId value = op == Op::set_shadow ? chains_.used_value[instruction.operands.first]
                                             : chains_.defined_value[instruction.results.first];
  if (value == no_id<ValueId>) return;
  if (shadows_.empty()) shadows_ = {chains_.values.size(), no_id<VariableId>};
  if (shadows_[value] == no_id<VariableId>)
    shadows_[value] = id_at<VariableId>(to_.variable_count++);
  add(op == Op::set_shadow ? Kind::write : Kind::read, shadows_[value]);
  to_.steps.back().op = Op::copy;
}

void StepLowerer::add_start(BlockId node) {
  begin(node, no_id<InstructionId>, Step::Kind::start, Op::other);
  // A parameter that lives in memory arrives as a value too, which is then put there.
  for (const DefinitionId parameter : function_.parameters)
    add(Kind::write, variable_of(chains_.defined_value[parameter]));
  if (to_.memory != no_id<VariableId>) add(Kind::write, to_.memory);
  finish();
}

void StepLowerer::add_end(BlockId node) {
  begin(node, no_id<InstructionId>, Step::Kind::end, Op::other);
  use_memory(MemoryUse::reads);
  finish();
}

void StepLowerer::add_edge(BlockId node, InstructionId phi, OperandId incoming) {
  begin(node, phi, Step::Kind::edge, Op::copy);
  add_operand(incoming);
  finish();
}

void StepLowerer::add_phi(BlockId node, InstructionId id, std::span<const OperandId> own_reads) {
  begin(node, id, Step::Kind::instruction, Op::phi);
  for (const OperandId operand : own_reads) add_operand(operand);
  add_results(function_.instructions[id]);
  finish();
}

void StepLowerer::add_instruction(BlockId node, InstructionId id) {
  const Instruction& instruction = function_.instructions[id];
  const Op op = function_.operation_of(id).op;
  begin(node, id, Step::Kind::instruction, op);
  to_.is_doubtful = to_.is_doubtful || instruction.is_broken;
  if (!instruction.is_debug_note) {
    for (const OperandId operand : instruction.operands) add_operand(operand);
    if (op == Op::set_shadow || op == Op::get_shadow) add_shadow(instruction, op);
    if (op == Op::call) use_memory(MemoryUse::writes);
    if (op == Op::resume) use_memory(MemoryUse::reads);
    add_results(instruction);
  }
  finish();
}

}  // namespace graph::dataflow
