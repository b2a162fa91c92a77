// How TaintSearch goes into a function, and out of it.
#include <algorithm>

#include "passes/taint/search.h"

namespace graph::dataflow {
namespace {

constexpr Object unnamed_object{Object::Kind::unnamed};

/// What a function's caller can know of a region that is not behind a parameter.
Region seen_from_outside(const ValueFlow& flow, const Region& region) {
  switch (region.place.object.kind) {
    case Object::Kind::local:
      return {};
    case Object::Kind::heap:
      return {{flow.escapes(region.place.object) ? unnamed_object : Object()}};
    case Object::Kind::parameter:
    case Object::Kind::opaque:
      return {{any_object}};
    default:
      return {region.place};
  }
}

/// Whether an exception from a call may lead to a handler in its function.
bool may_catch(const ValueFlow& flow, const Call& call) {
  const InstructionId id = flow.steps.steps[call.step].instruction;
  const Block& block = flow.function.blocks[flow.function.def_use->block_of[id]];
  return id == block.instructions.back() &&
         (block.successors.size() > 1 || flow.function.has_doubts);
}

}  // namespace

AccessId TaintSearch::memory_at_start(FunctionId id) const {
  return module_[id].memory_access({}, Access::Kind::write);
}

void TaintSearch::enter(const Caller& caller, AccessId write, RegionId region) {
  const FunctionId callee = module_.call_at({caller.cursor.function, caller.call}).behaviour.body;
  Cursor inside = caller.cursor;
  inside.function = callee;
  if (is_rough_) return add(inside, write, region);
  if (const Context::Kind kind = contexts_[inside.context].kind;
      kind != Context::Kind::summary && leads_to_sink_[callee]) {
    if (kind == Context::Kind::ascending) inside.context = descending_of(inside.context);
    add(inside, write, region);
  }
  if (caller.cursor.is_doubtful && !query_.wants_doubtful) return;

  const auto [entrance, is_new] = entrances_.add({{}, callee, write, region});
  if (is_new) {
    summaries_.add(contexts_.add({Context::Kind::summary}));
    add({summaries_.back(), callee, {}, no_id<TrailId>, false}, write, region);
  }
  Context& summary = contexts_[summaries_[entrance]];
  summary.callers.push_back(caller);
  for (const Visit& exit : summary.exits) return_to(caller, exit, exit.cursor.trail);
}

void TaintSearch::enter(const Caller& caller, const Place& place) {
  Cursor inside = caller.cursor;
  inside.function = module_.call_at({inside.function, caller.call}).behaviour.body;
  enter(caller, memory_at_start(inside.function), intern(inside, {place, !is_rough_}));
}

void TaintSearch::pass_argument(const Cursor& cursor, const Call& call, std::uint32_t position) {
  const Caller caller{cursor, flow_at(cursor).effects.of[call.step].call};
  const ValueFlow& callee = module_[call.behaviour.body];
  if (position >= callee.function.parameters.size()) {
    // The callee finds the arguments after `...` through pointers.
    const Caller unsure{after(cursor, call.step, Doubt::pointer), caller.call};
    return enter(unsure, {any_object});
  }
  const ValueId value = callee.function.def_use->defined_value[id_at<DefinitionId>(position)];
  if (callee.steps.placement.storage[value] == Storage::memory)
    return enter(caller, pointee_of({{Object::Kind::local, index_of(value)}, 0}));
  enter(caller, id_at<AccessId>(position), no_region);
}

/// Gives the callee each of its names for a region. Returns whether one of them is sure to mean all
/// of the region, so that it is the callee that decides whether the region stays tainted.
bool TaintSearch::pass_region(const Cursor& cursor, const Call& call, const Region& region) {
  const ValueFlow& flow = flow_at(cursor);
  const Object object = region.place.object;
  bool is_handed_over = false;
  const auto pass_as = [&](const Place& place, Doubt doubt, bool hands_over) {
    enter({after(cursor, call.step, doubt), flow.effects.of[call.step].call, cursor.trail,
           hands_over, region.is_inherited},
          place);
    is_handed_over = is_handed_over || hands_over;
  };
  for (const Argument& argument : flow.effects.arguments[call.arguments]) {
    const Pointer parameter{{Object::Kind::parameter, argument.position}, 0};
    if (argument.position >= module_[call.behaviour.body].function.parameters.size()) break;
    const bool is_same = argument.pointer.object == object && object.is_one() &&
                         (object.kind != Object::Kind::opaque || flow.is_singular(object));
    if (is_same)
      pass_as(rebased(region.place, argument.pointer, parameter), Doubt::none,
              flow.is_singular(object) && argument.pointer.offset != unknown_offset &&
                  !flow.function.use_of(argument.operand).is_copied);
    else if (flow.is_writable(argument.pointer.object))
      if (const auto doubt = sees(cursor, call.step, region, {argument.pointer.object}))
        pass_as({parameter.object}, *doubt, false);
  }
  if (object.kind == Object::Kind::global)
    pass_as(region.place, Doubt::none, true);
  else if (object.kind == Object::Kind::everything)
    pass_as(region.place, Doubt::none, false);
  else if (flow.is_exposed(region))
    pass_as({flow.may_be_global(region) ? any_object : unnamed_object}, Doubt::none, false);
  return is_handed_over;
}

void TaintSearch::return_region(const Cursor& cursor, const Call& call, const Visit& exit,
                                bool is_inherited) {
  const ValueFlow& flow = flow_at(cursor);
  const auto go_on = [&](const Place& place) {
    if (place.object.kind == Object::Kind::none) return;
    const Region region{place, is_inherited};
    if (exit.write == returned) return pass(cursor, call.step, region);
    add(cursor, thrown, intern(cursor, region));
    if (may_catch(flow, call)) put(after(cursor, call.step, Doubt::exception), call.step, region);
  };
  const Region region = regions_[exit.region];
  const Object object = region.place.object;
  if (object.kind != Object::Kind::parameter)
    return go_on(seen_from_outside(module_[exit.cursor.function], region).place);
  for (const Argument& argument : flow.effects.arguments_at(call, object.index))
    if (!flow.function.use_of(argument.operand).is_copied &&
        flow.is_writable(argument.pointer.object))
      go_on(rebased(region.place, {object, 0}, argument.pointer));
}

void TaintSearch::return_to(const Caller& caller, const Visit& exit, TrailId inner) {
  const Call& call = module_.call_at({caller.cursor.function, caller.call});
  Cursor cursor = caller.cursor;
  cursor.is_doubtful = cursor.is_doubtful || exit.cursor.is_doubtful;
  // A region that the callee has only left alone makes no step of the way.
  const bool is_untouched = exit.region != no_region && regions_[exit.region].is_inherited;
  if (is_untouched && !caller.hands_over) return;
  if (is_untouched && !exit.cursor.is_doubtful)
    cursor.trail = caller.trail_before;
  else
    cursor = after(cursor, call.step, Doubt::none, inner);
  if (exit.region == no_region) return produce(cursor, call.step);
  return_region(cursor, call, exit, is_untouched && caller.was_inherited);
}

void TaintSearch::leave(const Visit& exit) {
  Context& context = contexts_[exit.cursor.context];
  if (context.kind == Context::Kind::summary) {
    context.exits.push_back(exit);
    for (const Caller& caller : context.callers) return_to(caller, exit, exit.cursor.trail);
  }
  if (context.kind != Context::Kind::ascending) return;
  for (const CallSite site : module_.callers_of(exit.cursor.function)) {
    Cursor cursor = exit.cursor;
    cursor.function = site.function;
    return_to({cursor, site.call}, exit, no_id<TrailId>);
  }
  leave_module(exit);
}

/// Follows a return to the callers that the module does not show.
void TaintSearch::leave_module(const Visit& exit) {
  const FunctionId id = exit.cursor.function;
  if (exit.region == no_region) {
    if (module_.is_address_taken(id)) add(doubting(exit.cursor, Doubt::caller), called_back);
    return;
  }
  const Region region = regions_[exit.region];
  const Region seen = seen_from_outside(module_[id], region);
  if (seen.place.object.kind == Object::Kind::none) return;
  // Destructors, and the functions given to `atexit`, run after `main`.
  if (id == module_.main() && module_[id].is_exposed(region))
    leave_to_callback(doubting(exit.cursor, Doubt::caller));
  if (!module_.is_entry_point(id)) return;
  const Cursor cursor = doubting(exit.cursor, Doubt::caller);
  if (module_.is_address_taken(id) || region.place.object.kind == Object::Kind::global)
    add(cursor, called_back, regions_.add(seen).first);
  if (region.place.object.kind != Object::Kind::parameter)
    add(cursor, outside, regions_.add(seen).first);
}

/// Code in another file has the data itself, or may call a function that reads a global.
void TaintSearch::leave_to_callback(Cursor cursor, RegionId global) {
  if (is_in_summary(cursor)) return;
  if (contexts_[cursor.context].kind == Context::Kind::ascending && !is_rough_)
    cursor.context = descending_of(cursor.context);
  add(cursor, global == no_region ? calling_back : outside, global);
}

/// An unknown callee may hand what it has to any function whose address is taken.
void TaintSearch::call_back(Cursor cursor) {
  for (const FunctionId id : module_.ids()) {
    if (!module_.is_address_taken(id) || !leads_to_sink_[id]) continue;
    cursor.function = id;
    for (const DefinitionId parameter : module_[id].function.parameters)
      add(cursor, static_cast<AccessId>(parameter));
    add(cursor, memory_at_start(id), intern(cursor, {{any_object}}));
  }
}

void TaintSearch::return_to_unknown_callers(const Visit& visit) {
  for (const CallSite site : module_.unknown_calls()) {
    const StepId step = module_.call_at(site).step;
    Cursor cursor = visit.cursor;
    cursor.function = site.function;
    cursor = after(cursor, step, Doubt::callee);
    if (visit.region == no_region)
      produce(cursor, step);
    else
      put(cursor, step, Region(regions_[visit.region]));
  }
}

void TaintSearch::call_entry_points(const Visit& visit) {
  Cursor cursor = visit.cursor;
  // Within a call of an unknown callee, the way back is already covered, and `main` has started.
  const bool is_within_call = contexts_[cursor.context].kind == Context::Kind::descending;
  for (const FunctionId id : module_.ids()) {
    cursor.function = id;
    if (is_within_call ? module_.is_entry_point(id) && leads_to_sink_[id]
                       : module_.is_entry_point(id) || id == module_.main())
      add(cursor, memory_at_start(id), intern(cursor, regions_[visit.region]));
  }
}

}  // namespace graph::dataflow
