#include "passes/dataflow/effects.h"

#include <algorithm>

namespace graph::dataflow {
namespace {

using Writing = Behaviour::Writes;

/// The operands of such a call are its arguments, even those that the reader has marked as loaded
/// or stored.
bool is_intrinsic(const Call& call) { return call.callee.text().starts_with("llvm."); }

class EffectFinder {
 public:
  EffectFinder(const Callees& callees, const Function& function, const StepGraph& steps,
               const UseDefChains& chains)
      : callees_(callees),
        function_(function),
        steps_(steps),
        chains_(chains),
        pointers_(callees, function, steps, chains) {}

  Effects run() {
    to_.of.reserve(steps_.steps.size());
    for (const StepId id : steps_.steps.ids()) {
      to_.of.add({{to_.touches.next_id()}});
      if (steps_.steps[id].instruction != no_id<InstructionId>) add_step(id);
      to_.of.back().touches.last = to_.touches.next_id();
    }
    find_escapes_at_merges();
    find_escapes_in_constants();
    return std::move(to_);
  }

 private:
  [[nodiscard]] const Global* global_of(Object object) const {
    if (object.kind != Object::Kind::global) return nullptr;
    return &callees_.module().globals[id_at<GlobalId>(object.index)];
  }

  /// No flow passes through a constant or a function.
  void add_touch(const Touch& touch) {
    const Global* const global = global_of(touch.place.object);
    if (touch.place.object.kind != Object::Kind::none &&
        (global == nullptr || global->kind == GlobalKind::variable))
      to_.touches.add(touch);
  }

  void add_touch(Pointer pointer, std::uint32_t size, bool is_whole, OperandId operand,
                 bool is_write) {
    is_whole = is_whole && pointer.offset == 0;
    Place place = place_at(pointer, size);
    place.is_exact = place.is_exact || is_whole;
    add_touch({place, operand, is_write, is_whole});
  }

  void escape(Object object) {
    if (object.is_one() && object.kind != Object::Kind::opaque) to_.escaping.push_back(object);
  }

  /// Calls `visit(id, operand)` for each read that a step makes of an operand.
  void for_each_input(const Step& step, auto visit) const {
    for (const AccessId id : step.accesses)
      if (const Access& access = steps_.accesses[id];
          access.reads() && access.operand != no_id<OperandId>)
        visit(id, access.operand);
  }

  /// A pointer whose origin was not found may still point somewhere.
  [[nodiscard]] Pointer target_of(AccessId read) const {
    const Pointer pointer = pointers_.address_of(read);
    return pointer.object.kind == Object::Kind::none ? Pointer{any_object} : pointer;
  }

  void add_loads_and_stores(const Step& step) {
    for_each_input(step, [&](AccessId id, OperandId operand) {
      const Role role = function_.operand(operand).role;
      const OperandUse& use = function_.use_of(pointers_.base_of(operand));
      const bool is_whole = use.is_whole && steps_.accesses[id].variable == no_id<VariableId>;
      if (reads_memory(function_, steps_, steps_.accesses[id]))
        add_touch(target_of(id), use.size, is_whole, operand, false);
      const bool is_cell = steps_.placement.cell_of(operand) != no_id<ValueId>;
      if (role == Role::update || (role == Role::store && !is_cell))
        add_touch(target_of(id), use.size, is_whole, operand, true);
    });
  }

  void add_writes_of_variables(const Step& step) {
    const Instruction& instruction = function_.instructions[step.instruction];
    const DefUse& values = *function_.def_use;
    const auto is_in_memory = [&](ValueId value) {
      return value != no_id<ValueId> && steps_.placement.storage[value] == Storage::memory;
    };
    for (const OperandId id : instruction.operands) {
      if (function_.operand(id).role == Role::marker) return;
      if (function_.operand(id).role != Role::modify || !is_in_memory(values.used_value[id]))
        continue;
      const OperandUse& use = function_.use_of(id);
      add_touch(advanced(pointers_.address_of(values.used_value[id]), use.offset), use.size,
                use.is_whole, id, true);
    }
    for (const ValueId value : values.defined_value[instruction.results])
      if (is_in_memory(value))
        add_touch(pointers_.address_of(value), size_of_local(function_, value), true,
                  no_id<OperandId>, true);
  }

  [[nodiscard]] Call identify(StepId id) {
    const Step& step = steps_.steps[id];
    const Instruction& instruction = function_.instructions[step.instruction];
    if (step.op == Op::print) return {id, Name("print"), {}, {}};
    if (!instruction.is_call) return {id, {}, builtin_behaviour, {}};
    Name name;
    if (const Operand* const callee = direct_callee(function_, instruction))
      name = callee->mention.name;
    for_each_input(step, [&](AccessId read, OperandId operand) {
      if (function_.operand(operand).role != Role::callee || !name.empty()) return;
      const Global* const global = global_of(pointers_.value_of(read).object);
      if (function_.operand(operand).is_doubtful)
        to_.escaping_names.push_back(function_.operand(operand).mention.name);
      else if (global != nullptr && !is_variable(*global))
        name = global->mention.name;
    });
    return {id, name, name.empty() ? unknown_behaviour : callees_.behaviour_of(name), {}};
  }

  /// Returns the value of the argument that gives a size, or 0.
  std::uint32_t add_arguments(Call& call) {
    std::uint32_t size = 0;
    call.arguments.first = to_.arguments.next_id();
    const Step& step = steps_.steps[call.step];
    for_each_input(step, [&](AccessId id, OperandId operand) {
      const OperandUse& use = function_.use_of(operand);
      if (use.argument == no_argument || step.op == Op::print) return;
      if (use.argument == call.behaviour.size_argument)
        size = static_cast<std::uint32_t>(std::max(pointers_.number_of(id).value_or(0), 0));
      const Pointer pointer =
          is_intrinsic(call) ? pointers_.address_of(id) : pointers_.value_of(id);
      if (use.may_be_pointer && pointer.object.kind != Object::Kind::none)
        to_.arguments.add({pointer, operand, use.argument});
    });
    call.arguments.last = to_.arguments.next_id();
    return size;
  }

  void add_touches_through(const Argument& argument, const Behaviour& behaviour,
                           std::uint32_t size) {
    const OperandUse& use = function_.use_of(argument.operand);
    if (behaviour.keeps_pointers && !use.is_result) escape(argument.pointer.object);
    if (behaviour.fills(argument.position))
      return add_touch(argument.pointer, size, false, argument.operand, true);
    if (use.is_result)
      return add_touch({pointee_of(argument.pointer), argument.operand, true, false, Doubt::none});
    add_touch({behaviour.copies ? place_at(argument.pointer, size) : pointee_of(argument.pointer),
               argument.operand});
    if (behaviour.writes >= Writing::arguments && !use.is_copied)
      add_touch({place_at(argument.pointer, 0), argument.operand, true, false, Doubt::callee});
  }

  void add_call(StepId id) {
    Call call = identify(id);
    const std::uint32_t size = add_arguments(call);
    to_.of.back().call = to_.calls.add(call);
    if (call.behaviour.body != no_id<FunctionId>) return;
    for (const Argument& argument : to_.arguments[call.arguments])
      add_touches_through(argument, call.behaviour, size);
    if (call.behaviour.writes == Writing::anything &&
        (callees_.module().rules.has_globals || !call.arguments.empty()))
      for (const bool is_write : {false, true})
        add_touch({{any_object}, no_id<OperandId>, is_write, false, Doubt::callee});
  }

  /// The object that a step's result points into, if that result is a variable's.
  [[nodiscard]] Object object_of_result(const Step& step) const {
    const Step& writer = steps_.steps[steps_.step_of[step.instruction]];
    for (const AccessId id : writer.accesses)
      if (steps_.accesses[id].writes() && steps_.accesses[id].variable != steps_.memory)
        return pointers_.value_of(id).object;
    return {};
  }

  /// A pointer escapes unless the step only goes through it, compares it, or passes it on in a way
  /// that the analysis follows.
  void find_escapes(const Step& step, bool is_call) {
    if (step.op == Op::compare_signed || step.op == Op::compare_unsigned) return;
    const Object result = object_of_result(step);
    for_each_input(step, [&](AccessId id, OperandId operand) {
      const Role role = function_.operand(operand).role;
      const bool is_through = role == Role::store || role == Role::update || role == Role::callee;
      if (is_through) return;
      if (function_.operand(operand).kind == OperandKind::global)
        note_if_missing(function_.operand(operand).mention.name);
      if (is_call && function_.use_of(operand).may_be_pointer) return;
      if (const Object object = pointers_.value_of(id).object; object != result) escape(object);
    });
  }

  void note_if_missing(Name name) {
    if (callees_.symbols().find(name) == no_id<GlobalId>) to_.escaping_names.push_back(name);
  }

  void add_step(StepId id) {
    const Step& step = steps_.steps[id];
    const bool is_call = step.op == Op::print || step.op == Op::call;
    find_escapes(step, is_call);
    if (step.kind == Step::Kind::edge) return;
    if (is_call) add_call(id);
    if (!is_call || !is_intrinsic(to_.calls.back())) add_loads_and_stores(step);
    add_writes_of_variables(step);
    const auto own =
        to_.touches[IdRange<TouchId>{to_.of.back().touches.first, to_.touches.next_id()}];
    to_.of.back().copies = (is_call ? to_.calls.back().behaviour.copies : step.op == Op::copy) &&
                           own.size() == 2 && own[0].is_write != own[1].is_write;
  }

  void find_escapes_at_merges() {
    for (std::size_t index = chains_.access_count; index < chains_.backward.size(); ++index)
      for (const AccessId input : chains_.backward[id_at<AccessId>(index)])
        if (const Object object = pointers_.value_of(input).object;
            object != pointers_.value_of(id_at<AccessId>(index)).object)
          escape(object);
  }

  /// An address inside a constant is followed only if it is the constant's base.
  void find_escapes_in_constants() {
    for (const OperandId id : function_.operands->ids()) {
      const Operand& whole = function_.operand(id);
      if (whole.is_part) continue;
      for (const OperandId part : parts_of(id, whole))
        if (const Operand& operand = function_.operand(part); operand.kind == OperandKind::global &&
                                                              operand.role != Role::mention &&
                                                              part != pointers_.base_of(id))
          escape(pointers_.address_of(operand.mention.name).object);
    }
  }

  const Callees& callees_;
  const Function& function_;
  const StepGraph& steps_;
  const UseDefChains& chains_;
  Pointers pointers_;
  Effects to_;
};

}  // namespace

std::span<const Argument> Effects::arguments_at(const Call& call, std::uint32_t position) const {
  const std::span<const Argument> all = arguments[call.arguments];
  return {std::ranges::lower_bound(all, position, {}, &Argument::position),
          std::ranges::upper_bound(all, position, {}, &Argument::position)};
}

Place pointee_of(Pointer pointer) {
  Place place = place_at(pointer, 0);
  place.is_exact = pointer.offset == 0 && pointer.object.is_one();
  return place;
}

Effects find_effects(const Callees& callees, const Function& function, const StepGraph& steps,
                     const UseDefChains& chains) {
  return EffectFinder(callees, function, steps, chains).run();
}

}  // namespace graph::dataflow
