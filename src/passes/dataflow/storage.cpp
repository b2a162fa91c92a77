#include "passes/dataflow/storage.h"

#include <algorithm>

#include "passes/variables.h"

namespace graph::dataflow {
namespace {

Storage declared_storage(const Function& function, ValueId value, Promotion promotion) {
  const Local* const local = local_of(function, value);
  if (local == nullptr) return Storage::value;
  if (local->is_in_memory)
    return function.def_use->definitions[value].size() == 1 ? Storage::cell : Storage::value;
  const bool is_ambiguous = local->is_doubtful || local->has_namesake;
  return local->is_shared || (is_ambiguous && promotion == Promotion::scalars) ? Storage::memory
                                                                               : Storage::value;
}

/// For an operand that names a variable.
bool needs_memory(const Function& function, OperandId id, Promotion promotion) {
  const Role role = function.operand(id).role;
  if (role == Role::address) return true;
  return promotion == Promotion::scalars && (role == Role::value || role == Role::modify) &&
         local_of(function, function.def_use->used_value[id]) != nullptr &&
         !function.use_of(id).is_whole;
}

/// For an operand that points into a cell.
bool keeps_cell(const Function& function, OperandId id, ValueId cell, Promotion promotion) {
  const Role role = function.operand(id).role;
  if (role == Role::mention || role == Role::marker) return true;
  const Operation& operation = function.operation_of(function.def_use->user[id]);
  if (role == Role::value || role == Role::callee || operation.is_volatile) return false;
  return promotion == Promotion::all || ((operation.op == Op::load || operation.op == Op::store) &&
                                         covers_cell(function, id, cell));
}

void find_cells(const Function& function, Promotion promotion, Placement& placement) {
  for (const OperandId origin : trace_pointers(function)) {
    const OperandId id = placement.cells.add(function.def_use->used_value[origin]);
    const ValueId base = placement.cells[id];
    if (base != no_id<ValueId> && placement.storage[base] == Storage::cell &&
        !keeps_cell(function, id, base, promotion))
      placement.storage[base] = Storage::value;
  }
  for (ValueId& base : placement.cells)
    if (base != no_id<ValueId> && placement.storage[base] != Storage::cell) base = no_id<ValueId>;
}

}  // namespace

const Local* local_of(const Function& function, ValueId id) {
  const Value& value = function.def_use->values[id];
  if (value.variable == no_id<LocalId>) return nullptr;
  const Local& local = (*function.locals)[value.variable];
  return local.mention.name == value.name ? &local : nullptr;
}

std::uint32_t size_of_local(const Function& function, ValueId value) {
  const Local* const local = local_of(function, value);
  return local == nullptr || local->has_namesake ? 0 : local->size;
}

// An access that is as large as the cell can only start where the cell does.
bool covers_cell(const Function& function, OperandId pointer, ValueId cell) {
  const std::uint32_t size = size_of_local(function, cell);
  return size > 0 && function.use_of(pointer).size >= size;
}

Placement place_values(const Function& function, Promotion promotion) {
  const DefUse& chains = *function.def_use;
  Placement placement;
  placement.storage.reserve(chains.values.size());
  for (const ValueId value : chains.values.ids())
    placement.storage.add(declared_storage(function, value, promotion));
  for (const OperandId id : function.operands->ids())
    if (const ValueId value = chains.used_value[id]; value != no_id<ValueId> &&
                                                     placement.storage[value] == Storage::value &&
                                                     needs_memory(function, id, promotion))
      placement.storage[value] = Storage::memory;
  if (std::count(placement.storage.begin(), placement.storage.end(), Storage::cell) > 0)
    find_cells(function, promotion, placement);
  return placement;
}

}  // namespace graph::dataflow
