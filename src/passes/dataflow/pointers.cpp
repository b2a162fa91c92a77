#include "passes/dataflow/pointers.h"

namespace graph::dataflow {

using ObjectKind = Object::Kind;

// A fact can only rise, from no object to an offset in one, to any offset in it, and to any object.
Pointers::Pointers(const Callees& callees, const Function& function, const StepGraph& steps,
                   const UseDefChains& chains)
    : callees_(callees),
      function_(function),
      steps_(steps),
      chains_(chains),
      facts_(chains.forward.size()) {
  for (const Step& step : steps.steps) visit(step);
  while (!raised_.empty()) {
    const AccessId id = raised_.back();
    raised_.pop_back();
    for (const AccessId user : chains.forward[id]) {
      if (chains.is_merge(user))
        raise(user, facts_[id]);
      else if (const Step& step = steps.steps[steps.accesses[user].step];
               step.op == Op::copy || step.op == Op::phi || step.op == Op::select ||
               step.op == Op::offset || step.op == Op::advance ||
               (step.op == Op::call && function.use_of(steps.accesses[user].operand).argument == 0))
        visit(step);
    }
  }
}

Pointers::Fact Pointers::join(Fact a, Fact b) {
  if (a == b || b.pointer.object.kind == ObjectKind::none) return a;
  if (a.pointer.object.kind == ObjectKind::none) return b;
  return {{a.pointer.object == b.pointer.object ? a.pointer.object : any_object}};
}

void Pointers::raise(AccessId id, Fact fact) {
  fact = join(facts_[id], fact);
  if (std::exchange(facts_[id], fact) != fact) raised_.push_back(id);
}

void Pointers::visit(const Step& step) {
  const Step& writer =
      step.kind == Step::Kind::edge ? steps_.steps[steps_.step_of[step.instruction]] : step;
  std::uint32_t position = 0;
  for (const AccessId id : writer.accesses) {
    const Access& access = steps_.accesses[id];
    if (!access.writes() || access.variable == steps_.memory) continue;
    raise(id, step.kind == Step::Kind::start ? Fact{{{ObjectKind::parameter, position++}, 0}}
                                             : result_of(step));
  }
}

Pointers::Fact Pointers::merged_inputs(const Step& step, std::size_t skipped) const {
  Fact result;
  for (const AccessId id : step.accesses) {
    const Access& access = steps_.accesses[id];
    if (!access.reads() || access.variable == steps_.memory) break;
    if (index_of(id) - index_of(step.accesses.first) >= skipped) result = join(result, fact_of(id));
  }
  return result;
}

Pointers::Fact Pointers::advanced_input(const Step& step) const {
  if (!steps_.accesses[step.accesses.first].reads()) return {{any_object}};
  Fact result{fact_of(step.accesses.first).pointer};
  if (result.pointer.object == any_object) return {{any_object}};
  if (step.op == Op::offset) return result;
  const auto distance = id_at<AccessId>(index_of(step.accesses.first) + 1);
  if (distance == step.accesses.last || !steps_.accesses[distance].reads()) return {{any_object}};
  if (fact_of(distance).pointer.object.kind == ObjectKind::none) return {};
  return {advanced(result.pointer, number_of(distance).value_or(unknown_offset))};
}

Pointers::Fact Pointers::result_of_call(const Step& step, Fact otherwise) const {
  const Operand* const callee = direct_callee(function_, function_.instructions[step.instruction]);
  if (callee == nullptr) return otherwise;
  const Behaviour::Returns returns = callees_.behaviour_of(callee->mention.name).returns;
  if (returns == Behaviour::Returns::value) return otherwise;
  if (returns >= Behaviour::Returns::copy)
    return {{{ObjectKind::heap, index_of(step.instruction)}, 0}};
  for (const AccessId id : step.accesses) {
    const Access& access = steps_.accesses[id];
    if (access.operand == no_id<OperandId> || function_.use_of(access.operand).argument != 0)
      continue;
    const Pointer first = fact_of(id).pointer;
    // Given null, `realloc` makes an object.
    if (first.object == any_object || function_.use_of(access.operand).literal.is_known()) break;
    return {advanced(first, returns == Behaviour::Returns::first ? 0 : unknown_offset)};
  }
  return {{any_object}};
}

Pointers::Fact Pointers::result_of(const Step& step) const {
  const Fact opaque{{{ObjectKind::opaque, index_of(step.instruction)}, 0}};
  switch (step.op) {
    case Op::copy:
    case Op::phi:
      return merged_inputs(step, 0);
    case Op::select:
      return merged_inputs(step, 1);
    case Op::offset:
    case Op::advance:
      return advanced_input(step);
    case Op::allocate_local: {
      const IdRange<DefinitionId> results = function_.instructions[step.instruction].results;
      return {address_of(function_.def_use->defined_value[results.first])};
    }
    case Op::allocate_heap:
      return {{{ObjectKind::heap, index_of(step.instruction)}, 0}};
    case Op::call:
      return result_of_call(step, opaque);
    default:
      return opaque;
  }
}

OperandId Pointers::base_of(OperandId id) const {
  const Operand& operand = function_.operand(id);
  if (operand.kind != OperandKind::expression) return id;
  const OperandId first = parts_of(id, operand).first;
  return function_.operand(first).is_name() ? first : id;
}

Pointer Pointers::address_of(ValueId value) const {
  const Local* const local = local_of(function_, value);
  // A static local outlives the call, and so is treated as memory of unknown origin.
  if (local != nullptr && local->is_shared)
    return {{ObjectKind::opaque, index_of(function_.instructions.next_id()) + index_of(value)}, 0};
  const bool is_ambiguous = local != nullptr && (local->has_namesake || local->is_doubtful);
  return {{ObjectKind::local, index_of(value)}, is_ambiguous ? unknown_offset : 0};
}

ValueId variable_at(const Function& function, Object object) {
  if (object.kind == ObjectKind::local) return id_at<ValueId>(object.index);
  const bool is_static =
      object.kind == ObjectKind::opaque && object.index >= function.instructions.size();
  return is_static ? id_at<ValueId>(object.index - function.instructions.size()) : no_id<ValueId>;
}

Pointer Pointers::address_of(Name global) const {
  const GlobalId id = callees_.symbols().find(global);
  if (id == no_id<GlobalId> || callees_.module().globals[id].kind == GlobalKind::alias)
    return {any_object};
  return {{ObjectKind::global, index_of(id)}, 0};
}

/// For an operand that is no variable.
Pointers::Fact Pointers::fact_of_operand(OperandId id) const {
  const Operand& operand = function_.operand(id);
  if (operand.kind == OperandKind::global) return {address_of(operand.mention.name)};
  if (operand.kind == OperandKind::local) return {address_of(function_.def_use->used_value[id])};
  const Constant& literal = function_.use_of(id).literal;
  if (operand.kind == OperandKind::integer && literal.is_known())
    return {advanced({any_object, 0}, literal.with_sign()), true};
  const bool is_nowhere =
      operand.kind == OperandKind::null || operand.kind == OperandKind::string ||
      operand.kind == OperandKind::undefined || operand.kind == OperandKind::poison;
  return is_nowhere ? Fact() : Fact{{any_object}};
}

Pointer Pointers::address_of(AccessId read) const {
  return steps_.accesses[read].operand == no_id<OperandId> ? value_of(read)
                                                           : address_in_operand(read);
}

Pointer Pointers::address_in_operand(AccessId read) const {
  const Access& access = steps_.accesses[read];
  const OperandId base = base_of(access.operand);
  const AccessId source = chains_.source_of(read);
  const Fact fact = access.variable == no_id<VariableId> ? fact_of_operand(base)
                    : source == no_id<AccessId>          ? Fact()
                                                         : facts_[source];
  if (fact.pointer.object == any_object) return {any_object};
  return advanced(fact.pointer, function_.use_of(base).offset);
}

/// A read of memory gives whatever was there.
Pointers::Fact Pointers::fact_of(AccessId id) const {
  if (chains_.is_merge(id) || !steps_.accesses[id].reads()) return facts_[id];
  const Access& access = steps_.accesses[id];
  if (access.operand != no_id<OperandId> && reads_memory(function_, steps_, access)) {
    const Pointer address = address_in_operand(id);
    // GIMPLE spells the address of a function as it does the value of a variable.
    if (address.object.kind == ObjectKind::global &&
        !is_variable(callees_.module().globals[id_at<GlobalId>(address.object.index)]))
      return {address};
    return {{{ObjectKind::opaque, index_of(steps_.steps[access.step].instruction)}, 0}};
  }
  const AccessId source = chains_.source_of(id);
  const Fact fact = source != no_id<AccessId>              ? facts_[source]
                    : access.variable == no_id<VariableId> ? fact_of_operand(access.operand)
                                                           : Fact();
  return fact.is_number || access.operand == no_id<OperandId> ? fact : Fact{address_in_operand(id)};
}

Pointer Pointers::value_of(AccessId id) const {
  const Fact fact = fact_of(id);
  return fact.is_number ? Pointer{any_object} : fact.pointer;
}

std::optional<std::int32_t> Pointers::number_of(AccessId read) const {
  const Fact fact = fact_of(read);
  if (!fact.is_number || fact.pointer.offset == unknown_offset) return std::nullopt;
  return fact.pointer.offset;
}

}  // namespace graph::dataflow
