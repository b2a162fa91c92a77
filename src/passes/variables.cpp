#include "passes/variables.h"

#include "passes/chains.h"

namespace graph {
namespace {

enum class LocalId : std::uint32_t {};

void record(Access& access, const Operand& operand) {
  const Use use = operand.use;
  access.is_doubtful = access.is_doubtful || operand.is_doubtful;
  access.reads = access.reads || use == Use::load || use == Use::update;
  access.writes = access.writes || use == Use::store || use == Use::update;
  access.takes_address = access.takes_address || use == Use::value || use == Use::call;
}

/// For each operand, the one that names the variable it points into: a pointer that an instruction
/// has only offset from another is traced back to that other.
IdVector<OperandId, OperandId> trace_pointers(const Function& function) {
  NameTable<OperandId> bases(function.instructions.size());
  for (const Instruction& instruction : function.instructions)
    for (const OperandId id : instruction.operands)
      if (function.operands[id].use == Use::offset) bases.add(instruction.result.name, id);

  IdVector<OperandId, OperandId> origins;
  for (const OperandId id : function.operands.ids()) {
    const Operand& operand = function.operands[id];
    const OperandId base = operand.scope == Scope::local ? bases.find(operand.mention.name) : id;
    origins.add(base == no_id<OperandId> ? id : base);
  }
  shorten_chains(origins);
  return origins;
}

}  // namespace

Accesses find_accesses(const Function& function, const Symbols& symbols) {
  NameTable<LocalId> locals(function.locals.size());
  for (std::size_t index = 0; index < function.locals.size(); ++index)
    locals.add(function.locals[index].mention.name, id_at<LocalId>(index));

  Accesses accesses{std::vector<Access>(function.locals.size()), {}};
  const auto origins = trace_pointers(function);
  for (const OperandId id : function.operands.ids()) {
    const Operand& origin = function.operands[origins[id]];
    if (origin.scope == Scope::global) {
      if (const GlobalId global = symbols.find(origin.mention.name); global != no_id<GlobalId>)
        record(accesses.globals[global], function.operands[id]);
    } else if (const LocalId local = locals.find(origin.mention.name); local != no_id<LocalId>) {
      record(accesses.locals[index_of(local)], function.operands[id]);
    }
  }
  return accesses;
}

}  // namespace graph
