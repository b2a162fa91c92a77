#include "passes/taint/module_flow.h"

#include <algorithm>

#include "passes/dataflow/too_complex.h"
#include "passes/depth_first.h"
#include "support/parallel.h"

namespace graph::dataflow {
namespace {

bool may_catch_exceptions(const Function& function) {
  return function.has_doubts ||
         std::ranges::count(function.successors, EdgeKind::unwind, &Successor::kind) > 0;
}

}  // namespace

ModuleFlow::ModuleFlow(const Callees& callees,
                       const IdVector<FunctionId, std::optional<Flow>>& flows, unsigned threads)
    : callees_(callees),
      module_(callees.module()),
      functions_(flows.size()),
      callers_(flows.size()),
      exposures_(module_.globals.size(), Exposure::none),
      is_linked_(module_.globals.size()),
      is_address_taken_(flows.size()),
      is_entry_point_(flows.size()) {
  parallel_for(flows.size(), threads, [&](std::size_t index) {
    const auto id = id_at<FunctionId>(index);
    const Function& function = module_.functions[id];
    functions_[id] = naming(
        function, [&] { return std::make_unique<ValueFlow>(callees, function, *flows[id]); });
  });
  if (callees.scope() == Callees::Scope::function) return;
  list_calls();
  find_escapes();
  if (!module_.rules.shows_initializers) suspect_tables();
  find_entry_points();
  expose_visible_globals();
  expose_globals_of_callbacks();
  find_aliased_parameters();
}

void ModuleFlow::list_calls() {
  for (const FunctionId id : ids()) {
    const ValueFlow& flow = *functions_[id];
    for (const CallId call : flow.effects.calls.ids()) {
      const Behaviour& behaviour = flow.effects.calls[call].behaviour;
      if (behaviour.writes == Behaviour::Writes::anything) unknown_calls_.push_back({id, call});
      if (behaviour.body == no_id<FunctionId>) continue;
      callers_[behaviour.body].push_back({id, call});
      direct_calls_.push_back({id, behaviour.body});
    }
    has_exceptions_ = has_exceptions_ || may_catch_exceptions(flow.function);
  }
}

void ModuleFlow::escape(GlobalId id) {
  const Global& global = module_.globals[id];
  if (is_linked_[id]) return;
  is_linked_[id] = true;
  exposures_[id] = Exposure::anywhere;
  if (!is_variable(global)) taken_names_.insert(global.mention.name);
  if (global.body != no_id<FunctionId>) is_address_taken_[global.body] = true;
}

void ModuleFlow::escape(Name global) {
  taken_names_.insert(global);
  if (const GlobalId id = callees_.symbols().find(global); id != no_id<GlobalId>) escape(id);
}

void ModuleFlow::escape(FunctionId id, Object object) {
  if (object.kind == Object::Kind::global) return escape(id_at<GlobalId>(object.index));
  if (functions_[id]->let_escape(object) && object.kind == Object::Kind::parameter)
    escaped_parameters_.emplace_back(id, object.index);
}

void ModuleFlow::escape_arguments(FunctionId callee, std::uint32_t position) {
  for (const CallSite site : callers_[callee])
    for (const Argument& argument :
         functions_[site.function]->effects.arguments_at(call_at(site), position))
      escape(site.function, argument.pointer.object);
}

/// An argument escapes if its parameter does, or if it has none, as those after `...` have none.
void ModuleFlow::find_escapes() {
  for (const Operand& operand : module_.initializers->operands)
    if (operand.kind == OperandKind::global) escape(operand.mention.name);
  for (const FunctionId id : ids()) {
    const ValueFlow& flow = *functions_[id];
    for (const Name name : flow.effects.escaping_names) escape(name);
    for (const Object object : flow.effects.escaping) escape(id, object);
    for (const DefinitionId parameter : flow.function.parameters)
      if (flow.escapes({Object::Kind::parameter, index_of(parameter)}))
        escaped_parameters_.emplace_back(id, index_of(parameter));
    for (const CallSite site : callers_[id]) note_arguments_at(site);
  }
  while (!escaped_parameters_.empty()) {
    const auto [callee, position] = escaped_parameters_.back();
    escaped_parameters_.pop_back();
    escape_arguments(callee, position);
  }
}

void ModuleFlow::note_arguments_at(CallSite site) {
  const Call& call = call_at(site);
  for (const Argument& argument : functions_[site.function]->effects.arguments[call.arguments]) {
    const Object object = argument.pointer.object;
    if (argument.position >= module_.functions[call.behaviour.body].parameters.size())
      escape(site.function, object);
    if (object.kind != Object::Kind::global) continue;
    const auto id = id_at<GlobalId>(object.index);
    // The callee does not know which function its parameter is.
    if (!is_variable(module_.globals[id])) escape(id);
    exposures_[id] = std::max(exposures_[id], Exposure::as_argument);
  }
}

/// A table that the input does not show may hold any function. Where the module calls through no
/// pointer, only those that it never calls are suspected, as destructors and handlers are.
void ModuleFlow::suspect_tables() {
  const bool calls_through_pointer = std::ranges::any_of(
      unknown_calls_, [&](CallSite site) { return call_at(site).callee.empty(); });
  for (const GlobalId id : module_.globals.ids()) {
    const Global& global = module_.globals[id];
    if (global.body != no_id<FunctionId> && global.mention.name != Name("main") &&
        (calls_through_pointer || callers_[global.body].empty()))
      escape(id);
  }
}

/// A module with `main` is taken for a whole program, so what `main` calls has no other callers.
void ModuleFlow::find_entry_points() {
  const GlobalId main = callees_.symbols().find(Name("main"));
  if (main != no_id<GlobalId>) main_ = module_.globals[main].body;
  const auto is_in_program = reached_from(Adjacency<FunctionId>(functions_.size(), direct_calls_),
                                          [&](FunctionId id) { return id == main_; });
  for (const Global& global : module_.globals) {
    const FunctionId id = module_.globals[callees_.symbols().find(global.mention.name)].body;
    if (id != no_id<FunctionId> &&
        (is_address_taken_[id] || (global.linkage == Linkage::public_ && !is_in_program[id])))
      is_entry_point_[id] = true;
  }
}

void ModuleFlow::expose_visible_globals() {
  for (const Global& global : module_.globals)
    if (global.linkage == Linkage::public_ || global.linkage == Linkage::external)
      exposures_[callees_.symbols().find(global.mention.name)] = Exposure::anywhere;
}

/// An unknown callee may call back, and so can reach all that the callbacks name.
void ModuleFlow::expose_globals_of_callbacks() {
  const auto is_called_back = reached_from(Adjacency<FunctionId>(functions_.size(), direct_calls_),
                                           [&](FunctionId id) { return is_address_taken(id); });
  const auto expose = [&](Object object) {
    if (object.kind == Object::Kind::global)
      exposures_[id_at<GlobalId>(object.index)] = Exposure::anywhere;
  };
  for (const FunctionId id : ids()) {
    if (!is_called_back[id]) continue;
    for (const Touch& touch : functions_[id]->effects.touches) expose(touch.place.object);
    for (const Argument& argument : functions_[id]->effects.arguments)
      expose(argument.pointer.object);
  }
}

/// Returns whether the callee has more to suspect than before.
bool ModuleFlow::note_aliases_at(CallSite site) {
  const ValueFlow& caller = *functions_[site.function];
  ValueFlow& callee = *functions_[call_at(site).behaviour.body];
  const std::pair before(callee.parameters_may_alias, callee.parameters_may_be_globals);
  const auto arguments = caller.effects.arguments[call_at(site).arguments];
  constexpr std::size_t most_compared = 16;
  if (arguments.size() > most_compared) callee.parameters_may_alias = true;
  for (const Argument& argument : arguments) {
    const Object object = argument.pointer.object;
    if (object.kind >= Object::Kind::global ||
        (object.kind == Object::Kind::parameter && caller.parameters_may_be_globals))
      callee.parameters_may_be_globals = true;
    for (const Argument* other = arguments.data();
         other != &argument && !callee.parameters_may_alias; ++other)
      callee.parameters_may_alias = caller.overlap({{object}}, {other->pointer.object}).has_value();
  }
  return before != std::pair(callee.parameters_may_alias, callee.parameters_may_be_globals);
}

void ModuleFlow::find_aliased_parameters() {
  std::vector<FunctionId> pending;
  for (const FunctionId id : ids()) {
    ValueFlow& flow = *functions_[id];
    flow.exposures = &exposures_;
    flow.parameters_may_alias = flow.parameters_may_be_globals = is_entry_point(id) || id == main_;
    pending.push_back(id);
  }
  while (!pending.empty()) {
    const FunctionId caller = pending.back();
    pending.pop_back();
    const auto& calls = functions_[caller]->effects.calls;
    for (const CallId id : calls.ids())
      if (calls[id].behaviour.body != no_id<FunctionId> && note_aliases_at({caller, id}))
        pending.push_back(calls[id].behaviour.body);
  }
}

IdVector<FunctionId, bool> ModuleFlow::find_ancestors(
    const std::function<bool(FunctionId)>& is_wanted) const {
  return reached_from(Adjacency<FunctionId>(functions_.size(), direct_calls_, Direction::backward),
                      is_wanted);
}

}  // namespace graph::dataflow
