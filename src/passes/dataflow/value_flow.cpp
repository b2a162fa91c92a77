#include "passes/dataflow/value_flow.h"

#include "passes/depth_first.h"
#include "passes/loops.h"
#include "support/interner.h"

namespace graph::dataflow {
namespace {

IdVector<BlockId, bool> find_nodes_in_cycles(const Cfg& graph) {
  const auto component = strong_components(graph.successors, graph.predecessors);
  IdVector<BlockId, bool> is_in_cycle(graph.size());
  for (const BlockId from : graph.blocks())
    for (const BlockId to : graph.successors[from])
      if (component[from] == component[to]) is_in_cycle[from] = true;
  return is_in_cycle;
}

}  // namespace

using enum Object::Kind;

std::uint64_t Region::hash() const {
  const std::uint64_t range =
      pack(static_cast<std::uint32_t>(place.first), static_cast<std::uint32_t>(place.last));
  return mix(range) + pack(place.object.index, index_of(place.object.kind));
}

ValueFlow::ValueFlow(const Callees& callees, const Function& its_function, const Flow& flow)
    : function(its_function),
      steps(build_step_graph(callees.module(), function, flow, Promotion::scalars)),
      chains(link_uses(steps, callees.module().rules)),
      effects(find_effects(callees, function, steps, chains)),
      module_(callees.module()),
      escapes_(slot_of({heap, index_of(function.instructions.next_id())})) {
  if (steps.is_doubtful || has_cycle(flow.cfg)) is_in_cycle_ = find_nodes_in_cycles(steps.graph);
  for (const Object object : effects.escaping) let_escape(object);
  for (const DefinitionId id : function.parameters)
    if (steps.placement.storage[function.def_use->defined_value[id]] == Storage::memory)
      let_escape({parameter, index_of(id)});
}

std::size_t ValueFlow::slot_of(Object object) const {
  const std::size_t parameters = function.parameters.size();
  if (object.kind == parameter) return object.index;
  return parameters + (object.kind == heap ? function.def_use->values.size() : 0) + object.index;
}

bool ValueFlow::let_escape(Object object) {
  if (object.kind == none || object.kind > parameter || escapes(object)) return false;
  escapes_[slot_of(object)] = true;
  return true;
}

bool ValueFlow::escapes(Object object) const { return escapes_[slot_of(object)]; }

Exposure ValueFlow::exposure_of(Object object) const {
  if (!is_writable(object)) return Exposure::none;
  return exposures == nullptr ? Exposure::anywhere : (*exposures)[id_at<GlobalId>(object.index)];
}

bool ValueFlow::is_exposed(const Region& region) const {
  const Object object = region.place.object;
  if (object.kind == global) return exposure_of(object) == Exposure::anywhere;
  if (object.kind == parameter) return !region.is_inherited || escapes(object);
  return object.kind >= opaque || (object.kind != none && escapes(object));
}

bool ValueFlow::may_alias(const Region& region, Object other) const {
  const Object own = region.place.object;
  if (own.kind == everything || other.kind == everything) return true;
  if (other.kind >= opaque) return is_exposed(region);
  if (own.kind == opaque || own.kind == any) return is_exposed({{other}, region.is_inherited});
  if (region.is_inherited || (own.kind != parameter && other.kind != parameter)) return false;
  if (own.kind == other.kind) return parameters_may_alias;
  const Object named = own.kind == parameter ? other : own;
  return named.kind == global && parameters_may_be_globals && exposure_of(named) != Exposure::none;
}

std::optional<Doubt> ValueFlow::overlap(const Region& region, const Place& read) const {
  const Object object = read.object;
  if (region.place.object != object || !object.is_one())
    return may_alias(region, object) ? std::optional(Doubt::pointer) : std::nullopt;
  // Around a loop, one instruction may yield pointers to different offsets of an object.
  if (object.kind == opaque && !is_singular(object)) return Doubt::pointer;
  const Place written = bounded(region.place);
  if (intersection(written, read).is_empty()) return std::nullopt;
  return surely_overlap(written, bounded(read)) ? Doubt::none : Doubt::part;
}

InstructionId ValueFlow::maker_of(Object object) const {
  if (object.kind == heap || object.kind == opaque)
    return object.index < function.instructions.size() ? id_at<InstructionId>(object.index)
                                                       : no_id<InstructionId>;
  const auto value = id_at<ValueId>(object.index);
  if (object.kind != local || steps.placement.storage[value] == Storage::memory)
    return no_id<InstructionId>;
  const auto definitions = function.def_use->definitions[value];
  return definitions.empty() ? no_id<InstructionId> : function.def_use->definer[definitions[0]];
}

bool ValueFlow::is_singular(Object object) const {
  if (!object.is_one()) return false;
  const InstructionId maker = is_in_cycle_.empty() ? no_id<InstructionId> : maker_of(object);
  return maker == no_id<InstructionId> || !is_in_cycle_[steps.steps[steps.step_of[maker]].node];
}

Place ValueFlow::bounded(const Place& place) const {
  const Object object = place.object;
  if (object.kind != local && object.kind != heap && object.kind != global) return place;
  std::uint32_t size = 0;
  if (object.kind == local) size = size_of_local(function, id_at<ValueId>(object.index));
  if (object.kind == global) size = module_.globals[id_at<GlobalId>(object.index)].size;
  const Place within = intersection(place, place_at({object, 0}, size));
  // A declaration may give a size that is too small.
  return within.is_empty() ? place : within;
}

bool ValueFlow::is_writable(Object object) const {
  return object.kind != global ||
         module_.globals[id_at<GlobalId>(object.index)].kind == GlobalKind::variable;
}

bool ValueFlow::may_be_global(const Region& region) const {
  const Object::Kind kind = region.place.object.kind;
  if (kind == parameter) return !region.is_inherited && parameters_may_be_globals;
  return kind >= global && kind != unnamed;
}

bool ValueFlow::may_hold_pointers(Object object) const {
  if (object.kind != local) return true;
  const Local* const variable = local_of(function, id_at<ValueId>(object.index));
  return variable == nullptr || variable->may_hold_pointers;
}

AccessId ValueFlow::version_before(StepId step) const {
  const AccessId read = memory_access(step, Access::Kind::read);
  return read == no_id<AccessId> ? read : chains.source_of(read);
}

AccessId ValueFlow::memory_access(StepId step, Access::Kind kind) const {
  // These follow the reads of operands, of which a call may have very many.
  for (IdRange<AccessId> rest = steps.steps[step].accesses; !rest.empty();
       rest.last = rest.back()) {
    const Access& access = steps.accesses[rest.back()];
    if (access.variable == steps.memory && access.kind == kind) return rest.back();
    if (access.reads()) break;
  }
  return no_id<AccessId>;
}

}  // namespace graph::dataflow
