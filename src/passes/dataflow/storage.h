#pragma once

#include <cstdint>

#include "ast/function.h"

namespace graph::dataflow {

/// Which of the locals whose addresses do not escape count as variables. The rest are memory.
enum class Promotion : std::uint8_t {
  all,      // so an array is one variable, and a store changes a part of it
  scalars,  // only those that are always read and written whole
};

/// What a value's name stands for.
enum class Storage : std::uint8_t {
  value,   // the variable itself
  cell,    // the address of a variable, as the result of an `alloca` is
  memory,  // a variable that pointers or other code can reach, as one of GIMPLE's may be
};

struct Placement {
  IdVector<ValueId, Storage> storage;

  /// For each operand, the cell that it points into, or `no_id`. It is empty if there is no cell.
  IdVector<OperandId, ValueId> cells;

  [[nodiscard]] ValueId cell_of(OperandId id) const {
    return cells.empty() ? no_id<ValueId> : cells[id];
  }
};

/// Needs Part::semantics, as does all that is built on it.
[[nodiscard]] Placement place_values(const Function&, Promotion);

/// The local that a value is, or is the address of. It is null for one SSA version of a local.
[[nodiscard]] const Local* local_of(const Function&, ValueId);

/// 0 if the size is unknown, or if the value is no local.
[[nodiscard]] std::uint32_t size_of_local(const Function&, ValueId);

/// Whether a load or a store touches all of a cell.
[[nodiscard]] bool covers_cell(const Function&, OperandId pointer, ValueId cell);

}  // namespace graph::dataflow
