#pragma once

#include <unordered_map>

#include "passes/symbols.h"

namespace graph {

/// What a function's own instructions do to a variable, or to a part of it.
struct Access {
  bool reads = false;
  bool writes = false;
  bool takes_address = false;  // it passes, stores, returns or compares a pointer to the variable
  bool is_doubtful = false;    // some of that may be done to a namesake instead
};

struct Accesses {
  IdVector<LocalId, Access> locals;
  std::unordered_map<GlobalId, Access> globals;
};

/// For each operand, the one that names the variable it points into: a pointer that an instruction
/// has only offset from another is traced back to that other.
[[nodiscard]] IdVector<OperandId, OperandId> trace_pointers(const Function&);

/// Whether an instruction writes nothing to its result, as GIMPLE's `x = {CLOBBER}` does not.
[[nodiscard]] bool only_marks_result(const Function&, const Instruction&);

/// Needs Part::variables.
[[nodiscard]] Accesses find_accesses(const Function&, const Symbols&);

}  // namespace graph
