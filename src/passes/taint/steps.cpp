// How TaintSearch takes a step within a function.
#include <algorithm>

#include "passes/taint/search.h"

namespace graph::dataflow {
namespace {

/// Whether, on each path to a step, the function has itself overwritten a place, and nothing that
/// may write there comes after that. It gives up after a few writes.
bool is_freshly_written(const ValueFlow& flow, StepId step, const Place& place) {
  std::vector<AccessId> versions{flow.version_before(step)};
  const auto add = [&](AccessId version) {
    if (std::ranges::find(versions, version) == versions.end()) versions.push_back(version);
  };
  constexpr std::size_t most_versions = 32;
  for (std::size_t i = 0; i < versions.size(); ++i) {
    if (versions[i] == no_id<AccessId> || versions.size() > most_versions) return false;
    if (flow.chains.is_merge(versions[i])) {
      for (const AccessId input : flow.chains.backward[versions[i]].first(
               std::min(flow.chains.backward[versions[i]].size(), most_versions + 1)))
        add(input);
      continue;
    }
    const StepId writer = flow.steps.accesses[versions[i]].step;
    const auto touches = flow.touches_of(writer);
    if (std::ranges::any_of(touches, [&](const Touch& touch) {
          return touch.place.object == place.object && flow.overwrites(touch) &&
                 (touch.is_whole || touch.place.covers(flow.bounded(place)));
        }))
      continue;
    const Call* const call = flow.call_of(writer);
    if ((call != nullptr && call->behaviour.body != no_id<FunctionId>) ||
        std::ranges::any_of(touches, [&](const Touch& touch) {
          return touch.is_write && touch.place.object != place.object &&
                 flow.overlap({touch.place}, place);
        }))
      return false;
    add(flow.version_before(writer));
  }
  return true;
}

/// Whether a step puts a new string where a place starts. The old bytes may stay behind its end.
bool replaces_string(const ValueFlow& flow, StepId step, const Place& place) {
  const Call* const call = flow.call_of(step);
  if (call == nullptr || !call->behaviour.starts_string || !flow.is_singular(place.object))
    return false;
  return std::ranges::any_of(flow.touches_of(step), [&](const Touch& touch) {
    return touch.is_write && touch.place.object == place.object &&
           touch.place.first != Place::open_start && touch.place.first == flow.bounded(place).first;
  });
}

}  // namespace

/// A store cannot end a region that only may be its place, so the reads after it look back instead.
std::optional<Doubt> TaintSearch::sees(const Cursor& cursor, StepId step, const Region& region,
                                       const Place& read) const {
  const ValueFlow& flow = flow_at(cursor);
  const std::optional<Doubt> doubt = flow.overlap(region, read);
  if (doubt && region.place.object != read.object && flow.is_singular(read.object) &&
      is_freshly_written(flow, step, read))
    return std::nullopt;
  return doubt;
}

bool TaintSearch::reports_at(const Cursor& cursor, const Call& call) const {
  return !is_in_summary(cursor) && !name_among(query_.sinks, taken_sink_, call).empty();
}

/// The operand is `no_id` if the step reads something that it does not name.
void TaintSearch::read_operand(const Cursor& cursor, StepId id, OperandId operand, Doubt doubt) {
  const ValueFlow& flow = flow_at(cursor);
  const Step& step = flow.steps.steps[id];
  if (step.op == Op::allocate_local || step.op == Op::allocate_heap) return;
  const Call* const call = flow.call_of(id);
  if (call == nullptr)
    return produce(after(cursor, id, doubt), flow.steps.step_of[step.instruction]);

  const std::uint32_t position =
      operand == no_id<OperandId> ? no_argument : flow.function.use_of(operand).argument;
  if (position != no_argument && reports_at(cursor, *call))
    note_sink(cursor, *call, position, doubt);
  if (position != no_argument && call->behaviour.body != no_id<FunctionId>)
    return pass_argument(after(cursor, id, doubt), *call, position);
  if (call->behaviour.returns == Behaviour::Returns::fresh) return;
  const Cursor next = after(cursor, id, call->behaviour.is_known ? doubt : Doubt::callee);
  produce(next, id);
  if (call->behaviour.writes == Behaviour::Writes::anything) leave_to_callback(next);
}

/// Taints all that a step yields.
void TaintSearch::produce(const Cursor& cursor, StepId id) {
  const ValueFlow& flow = flow_at(cursor);
  const Step& step = flow.steps.steps[id];
  for (IdRange<AccessId> rest = step.accesses; !rest.empty(); rest.last = rest.back()) {
    const Access& access = flow.steps.accesses[rest.back()];
    if (access.reads()) break;
    if (access.writes() && access.variable != flow.steps.memory) add(cursor, rest.back());
  }
  for (const Touch& touch : flow.touches_of(id))
    if (touch.is_write)
      put(touch.doubt == Doubt::none ? cursor : after(cursor, id, touch.doubt), id, {touch.place});
  if (flow.function.operation_of(step.instruction).returns) add(cursor, returned);
}

/// The region is tainted after the step. If the step is a call, an exception may leave from there.
void TaintSearch::put(const Cursor& cursor, StepId id, const Region& region) {
  const ValueFlow& flow = flow_at(cursor);
  const AccessId write = flow.memory_access(id, Access::Kind::write);
  if (write == no_id<AccessId>) return;
  const RegionId interned = intern(cursor, region);
  add(cursor, write, interned);
  const Call* const call = flow.call_of(id);
  if (module_.has_exceptions() && call != nullptr && !call->behaviour.is_known)
    add(cursor, thrown, interned);
}

/// Takes a region past a step, less what the step overwrites.
void TaintSearch::pass(const Cursor& cursor, StepId id, const Region& region) {
  const ValueFlow& flow = flow_at(cursor);
  const auto touches = flow.touches_of(id);
  const auto touch = std::ranges::find_if(touches, [&](const Touch& each) {
    return each.place.object == region.place.object && flow.overwrites(each) &&
           (each.is_whole || !intersection(region.place, each.place).is_empty());
  });
  if (touch == touches.end())
    return put(replaces_string(flow, id, region.place) ? after(cursor, id, Doubt::part) : cursor,
               id, region);
  if (touch->is_whole) return;
  for (const Place& rest : difference(region.place, touch->place)) {
    // Where the size of an object is unknown, the write may have reached its end.
    const bool may_be_nothing = rest.last == Place::open_end || rest.first == Place::open_start;
    if (!rest.is_empty())
      put(may_be_nothing ? after(cursor, id, Doubt::part) : cursor, id,
          {rest, region.is_inherited});
  }
}

void TaintSearch::copy_memory(const Cursor& cursor, StepId id, const Region& region, Doubt doubt) {
  const auto touches = flow_at(cursor).touches_of(id);
  const Place& from = touches[touches[0].is_write ? 1 : 0].place;
  const Place& to = touches[touches[0].is_write ? 0 : 1].place;
  const auto start_of = [](const Place& place) { return Pointer{place.object, place.first}; };
  Place place = to;
  if (region.place.object == from.object && from.is_exact && to.is_exact) {
    place = rebased(intersection(region.place, from), start_of(from), start_of(to));
    if (doubt == Doubt::part) doubt = Doubt::none;
  }
  put(after(cursor, id, doubt), id, {place});
}

/// A sink reads what its arguments point to. Through the pointers in there it may read further, to
/// any object whose address has been put somewhere.
void TaintSearch::read_at_sink(const Cursor& cursor, const Call& call, const Region& region) {
  const ValueFlow& flow = flow_at(cursor);
  const Object::Kind kind = region.place.object.kind;
  const bool is_linked = kind != Object::Kind::any && flow.is_exposed(region) &&
                         (kind != Object::Kind::global ||
                          module_.is_linked(id_at<GlobalId>(region.place.object.index)));
  for (const Argument& argument : flow.effects.arguments[call.arguments]) {
    const Object object = argument.pointer.object;
    if (flow.function.use_of(argument.operand).is_result || !flow.is_writable(object)) continue;
    if (const auto doubt = sees(cursor, call.step, region, pointee_of(argument.pointer)))
      note_sink(cursor, call, argument.position, *doubt);
    else if (is_linked && object != region.place.object && flow.may_hold_pointers(object))
      note_sink(cursor, call, argument.position, Doubt::pointer);
  }
}

void TaintSearch::read_memory(const Cursor& cursor, StepId id, RegionId interned) {
  const ValueFlow& flow = flow_at(cursor);
  const Step& step = flow.steps.steps[id];
  if (step.kind == Step::Kind::end) return add(cursor, returned, interned);
  if (step.op == Op::resume) return add(cursor, thrown, interned);

  const Region region = regions_[interned];
  const Call* const call = flow.call_of(id);
  if (call != nullptr && reports_at(cursor, *call)) read_at_sink(cursor, *call, region);
  for (const Touch& touch : flow.touches_of(id)) {
    const auto doubt = touch.is_write ? std::nullopt : sees(cursor, id, region, touch.place);
    if (!doubt) continue;
    if (flow.effects.of[id].copies)
      copy_memory(cursor, id, region, *doubt);
    else
      read_operand(cursor, id, touch.operand, *doubt);
  }
  if (call != nullptr && call->behaviour.writes == Behaviour::Writes::anything &&
      region.place.object.kind == Object::Kind::global && !is_in_summary(cursor))
    leave_to_callback(after(cursor, id, Doubt::callee), regions_.add({region.place}).first);
  const bool is_followed = call != nullptr && call->behaviour.body != no_id<FunctionId>;
  if (!is_followed || !pass_region(cursor, *call, region)) pass(cursor, id, region);
}

}  // namespace graph::dataflow
