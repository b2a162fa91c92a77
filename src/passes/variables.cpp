#include "passes/variables.h"

#include <algorithm>

#include "passes/chains.h"

namespace graph {
namespace {

/// For an operand that is the variable's address, or an offset from that.
void record_through_address(Access& access, const Operand& operand) {
  const Role role = operand.role;
  access.is_doubtful = access.is_doubtful || operand.is_doubtful;
  access.reads = access.reads || role == Role::load || role == Role::update;
  access.writes = access.writes || role == Role::store || role == Role::update;
  access.takes_address = access.takes_address || role == Role::value || role == Role::callee;
}

/// For an operand that is the variable's own value.
void record_directly(Access& access, const Operand& operand) {
  access.is_doubtful = access.is_doubtful || operand.is_doubtful;
  if (operand.role == Role::address)
    access.takes_address = true;
  else if (operand.role == Role::modify)
    access.writes = true;
  else if (operand.role != Role::marker && operand.role != Role::mention)
    access.reads = true;
}

class AccessFinder {
 public:
  AccessFinder(const Function& function, const Symbols& symbols)
      : function_(function),
        chains_(*function.def_use),
        symbols_(symbols),
        accesses_{IdVector<LocalId, Access>(function.locals->size()), {}} {}

  Accesses run() {
    const auto origins = trace_pointers(function_);
    for (const OperandId id : function_.operands->ids()) record_use(id, origins[id]);
    for (const Instruction& instruction : function_.instructions) record_results(instruction);
    return std::move(accesses_);
  }

 private:
  /// `no_id` unless the value belongs to a variable of that kind.
  [[nodiscard]] LocalId variable_of(ValueId value, bool is_in_memory) const {
    const LocalId id = value == no_id<ValueId> ? no_id<LocalId> : chains_.values[value].variable;
    return id != no_id<LocalId> && (*function_.locals)[id].is_in_memory == is_in_memory
               ? id
               : no_id<LocalId>;
  }

  void record_use(OperandId id, OperandId origin) {
    const Operand& operand = function_.operand(id);
    if (const LocalId held = variable_of(chains_.used_value[id], false); held != no_id<LocalId>)
      return record_directly(accesses_.locals[held], operand);
    if (const LocalId stored = variable_of(chains_.used_value[origin], true);
        stored != no_id<LocalId>)
      return record_through_address(accesses_.locals[stored], operand);
    if (function_.operand(origin).kind != OperandKind::global) return;
    if (const GlobalId global = symbols_.find(function_.operand(origin).mention.name);
        global != no_id<GlobalId>)
      record_through_address(accesses_.globals[global], operand);
  }

  void record_results(const Instruction& instruction) {
    if (only_marks_result(function_, instruction)) return;
    for (const DefinitionId result : instruction.results) {
      const LocalId id = variable_of(chains_.defined_value[result], false);
      if (id == no_id<LocalId>) continue;
      accesses_.locals[id].writes = true;
      if ((*function_.locals)[id].is_doubtful) accesses_.locals[id].is_doubtful = true;
    }
  }

  const Function& function_;
  const DefUse& chains_;
  const Symbols& symbols_;
  Accesses accesses_;
};

}  // namespace

IdVector<OperandId, OperandId> trace_pointers(const Function& function) {
  const DefUse& chains = *function.def_use;
  IdVector<ValueId, OperandId> bases(chains.values.size(), no_id<OperandId>);
  for (const OperandId id : function.operands->ids()) {
    const IdRange<DefinitionId> results = function.instructions[chains.user[id]].results;
    if (function.operand(id).role != Role::offset || results.empty()) continue;
    if (OperandId& base = bases[chains.defined_value[results.first]]; base == no_id<OperandId>)
      base = id;
  }

  IdVector<OperandId, OperandId> origins;
  for (const OperandId id : function.operands->ids()) {
    const ValueId value = chains.used_value[id];
    origins.add(value == no_id<ValueId> || bases[value] == no_id<OperandId> ? id : bases[value]);
  }
  shorten_chains(origins);
  return origins;
}

bool only_marks_result(const Function& function, const Instruction& instruction) {
  return std::ranges::any_of(function.operands_of(instruction), [&](const Operand& operand) {
    return operand.role == Role::marker &&
           operand.mention.span.begin == function.first_result(instruction).span.begin;
  });
}

Accesses find_accesses(const Function& function, const Symbols& symbols) {
  return AccessFinder(function, symbols).run();
}

}  // namespace graph
