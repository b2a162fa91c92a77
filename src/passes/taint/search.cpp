// TaintSearch's worklist, its start and its results.
#include "passes/taint/search.h"

#include <algorithm>

namespace graph::dataflow {
namespace {

/// The least name, so that each run picks the same.
Name first_taken(const std::unordered_set<Name>& names, const ModuleFlow& module) {
  Name first;
  for (const Name name : names)
    if (module.is_address_taken(name) && (first.empty() || name.str() < first.str())) first = name;
  return first;
}

auto take_first(auto& queue) {
  auto first = queue.front();
  queue.pop_front();
  return first;
}

std::size_t count_steps(const ModuleFlow& module) {
  std::size_t steps = 0;
  for (const FunctionId id : module.ids()) steps += module[id].steps.steps.size();
  return steps;
}

}  // namespace

TaintSearch::TaintSearch(const ModuleFlow& module, const TaintQuery& query)
    : module_(module),
      query_(query),
      taken_source_(first_taken(query.sources, module)),
      taken_sink_(first_taken(query.sinks, module)),
      region_counts_(module.ids().size()),
      budget_(count_steps(module)) {
  const auto calls = [&](FunctionId id, auto is_wanted) {
    return std::ranges::any_of(module[id].effects.calls, is_wanted);
  };
  const auto is_sink = [&](const Call& call) {
    return !name_among(query.sinks, taken_sink_, call).empty();
  };
  leads_to_sink_ = module.find_ancestors([&](FunctionId id) { return calls(id, is_sink); });
  bool callback_has_sink = false;
  for (const FunctionId id : module.ids())
    callback_has_sink = callback_has_sink || (leads_to_sink_[id] && module.is_entry_point(id));
  if (!callback_has_sink) return;
  leads_to_sink_ = module.find_ancestors([&](FunctionId id) {
    return leads_to_sink_[id] || calls(id, [](const Call& call) {
             return call.behaviour.writes == Behaviour::Writes::anything;
           });
  });
}

/// The name by which a call is a source or a sink. It is empty if the call is none.
Name TaintSearch::name_among(const std::unordered_set<Name>& names, Name taken, const Call& call) {
  if (call.callee.empty()) return call.behaviour.is_known ? Name() : taken;
  return names.contains(call.callee) ? call.callee : Name();
}

TaintSearch::Cursor TaintSearch::after(Cursor cursor, StepId step, Doubt doubt, TrailId inner) {
  const InstructionId instruction = flow_at(cursor).steps.steps[step].instruction;
  cursor.trail = trails_.add(cursor.trail, {cursor.function, instruction, doubt}, inner);
  cursor.is_doubtful = cursor.is_doubtful || doubt != Doubt::none;
  return cursor;
}

TaintSearch::Cursor TaintSearch::doubting(Cursor cursor, Doubt doubt) {
  FlowStep step = trails_.last_step(cursor.trail);
  step.doubt = doubt;
  cursor.trail = trails_.add(cursor.trail, step);
  cursor.is_doubtful = true;
  return cursor;
}

TaintSearch::ContextId TaintSearch::add_contexts() {
  const ContextId ascending = contexts_.add({Context::Kind::ascending});
  contexts_.add({Context::Kind::descending});
  return ascending;
}

void TaintSearch::start_from(SourceId source) {
  const auto [function, instruction, doubt] = sources_[source].step;
  const ValueFlow& flow = module_[function];
  const Call& call = *flow.call_of(flow.steps.step_of[instruction]);
  const Cursor cursor =
      after({add_contexts(), function, source, no_id<TrailId>, is_rough_}, call.step, doubt);
  produce(cursor, call.step);
  if (call.behaviour.body == no_id<FunctionId>) return;
  // What a source puts in a buffer that it is given is a result too.
  for (const Argument& argument : flow.effects.arguments[call.arguments]) {
    const OperandUse& use = flow.function.use_of(argument.operand);
    if (use.is_result)
      put(cursor, call.step, {pointee_of(argument.pointer)});
    else if (!use.is_copied && flow.is_writable(argument.pointer.object))
      put(after(cursor, call.step, Doubt::callee), call.step, {place_at(argument.pointer, 0)});
  }
}

void TaintSearch::list_sources() {
  for (const FunctionId id : module_.ids())
    for (const Call& call : module_[id].effects.calls)
      if (const Name name = name_among(query_.sources, taken_source_, call); !name.empty())
        sources_.add({name,
                      {id, module_[id].steps.steps[call.step].instruction,
                       call.callee.empty() ? Doubt::callee : Doubt::none}});
}

/// Returns false if the state is known already, and with no more doubt.
bool TaintSearch::mark(State state, bool is_doubtful) {
  constexpr std::uint32_t group_size = 64;
  const std::uint64_t bit = std::uint64_t{1} << index_of(state.write) % group_size;
  state.write = id_at<AccessId>(index_of(state.write) / group_size);
  const auto [group, is_new] = groups_.add(state);
  if (is_new) marks_.add({});
  Marks& marks = marks_[group];
  if (((is_doubtful ? marks.seen : marks.sure) & bit) != 0) return false;
  marks.seen |= bit;
  if (!is_doubtful) marks.sure |= bit;
  return true;
}

void TaintSearch::add(Cursor cursor, AccessId write, RegionId region) {
  // No read is sure to see a region that stands for many objects.
  if (region != no_region && !regions_[region].place.object.is_one()) cursor.is_doubtful = true;
  if (cursor.is_doubtful && !query_.wants_doubtful) return;
  const Context::Kind kind = contexts_[cursor.context].kind;
  if ((is_rough_ || budget_.is_low_for(cursor.is_doubtful)) && kind != Context::Kind::summary) {
    // The sources in chosen functions stay apart from the others, since all their flows are wanted.
    const bool is_chosen = query_.is_chosen[sources_[cursor.source].step.function];
    cursor.context =
        id_at<ContextId>((is_chosen ? 2 : 0) + (kind == Context::Kind::ascending ? 0 : 1));
    has_merged_sources_ = has_merged_sources_ || sources_.size() > 1;
  }
  const bool is_shared = write <= calling_back && write >= outside;
  if (!mark({cursor.context, is_shared ? no_id<FunctionId> : cursor.function, write, region},
            cursor.is_doubtful))
    return;
  budget_.spend(cursor.is_doubtful);
  (cursor.is_doubtful ? doubtful_ : sure_).push_back({cursor, write, region});
}

/// Keeps the search finite, and near to linear. A coarser region holds the finer one, so no flow is
/// lost, but the reads that see it are doubtful.
TaintSearch::RegionId TaintSearch::intern(const Cursor& cursor, Region region) {
  constexpr std::uint32_t most_regions = 1000;
  const ValueFlow& flow = flow_at(cursor);
  const Object::Kind kind = region.place.object.kind;
  if (is_rough_ && budget_.is_spent_on_doubtful())
    region = {{{Object::Kind::everything}}};
  else if (is_rough_ && kind != Object::Kind::everything)
    region = {{flow.is_exposed(region) ? any_object : region.place.object}};
  // A function that calls itself with `p + 1` would give a new range each time.
  else if (region_counts_[cursor.function] > most_regions && kind != Object::Kind::local)
    region.place = {region.place.object};
  region.place = flow.bounded(region.place);
  const auto [id, is_new] = regions_.add(region);
  if (is_new) ++region_counts_[cursor.function];
  return id;
}

void TaintSearch::expand(const Visit& visit) {
  if (visit.write == returned || visit.write == thrown) return leave(visit);
  if (visit.write == calling_back) return call_back(visit.cursor);
  if (visit.write == called_back) return return_to_unknown_callers(visit);
  if (visit.write == outside) return call_entry_points(visit);
  const ValueFlow& flow = flow_at(visit.cursor);
  for (const AccessId id : flow.chains.forward[visit.write]) {
    if (flow.chains.is_merge(id))
      add(visit.cursor, id, visit.region);
    else if (const Access& read = flow.steps.accesses[id]; visit.region == no_region)
      read_operand(visit.cursor, read.step, read.operand, Doubt::none);
    else
      read_memory(visit.cursor, read.step, visit.region);
  }
}

/// Returns false if the budget did not last.
bool TaintSearch::search_exactly() {
  const auto expand_all_sure = [&] {
    while (!sure_.empty() && !budget_.is_spent_on_sure()) expand(take_first(sure_));
    return sure_.empty();
  };
  for (const SourceId source : sources_.ids()) {
    start_from(source);
    if (!expand_all_sure()) return false;
  }
  while (!doubtful_.empty()) {
    expand(take_first(doubtful_));
    if (!expand_all_sure() || budget_.is_spent_on_doubtful()) return false;
  }
  return true;
}

/// Starts again with no summaries, so that a return may lead to any caller, and with whole objects.
void TaintSearch::search_roughly() {
  is_rough_ = true;
  budget_.renew();
  groups_ = {};
  marks_.clear();
  sure_.clear();
  doubtful_.clear();
  for (const SourceId source : sources_.ids()) start_from(source);
  while (!doubtful_.empty()) expand(take_first(doubtful_));
}

void TaintSearch::note_sink(const Cursor& cursor, const Call& call, std::uint32_t argument,
                            Doubt doubt) {
  if (!query_.is_chosen[cursor.function] &&
      !query_.is_chosen[sources_[cursor.source].step.function])
    return;
  if (is_rough_) {
    const auto known = findings_.lower_bound({cursor.function, call.step, {}});
    if (known != findings_.end() && std::get<FunctionId>(known->first) == cursor.function &&
        std::get<StepId>(known->first) == call.step)
      return;
    doubt = Doubt::size;
  }
  const Cursor last = after(cursor, call.step, call.callee.empty() ? Doubt::callee : doubt);
  if (last.is_doubtful && !query_.wants_doubtful) return;
  const Finding finding{name_among(query_.sinks, taken_sink_, call), argument, last.trail,
                        last.is_doubtful};
  const auto [entry, is_new] =
      findings_.try_emplace({cursor.function, call.step, cursor.source}, finding);
  if (entry->second.is_doubtful && !finding.is_doubtful) entry->second = finding;
}

bool TaintSearch::run(const std::function<void(const TaintFlow&)>& report) {
  if (std::ranges::count(leads_to_sink_, true) == 0) return true;
  list_sources();
  // The first contexts are those that the sources come to share.
  add_contexts();
  add_contexts();
  const bool is_exact = search_exactly();
  if (!is_exact) search_roughly();
  for (const auto& [key, finding] : findings_) {
    const Source& source = sources_[std::get<SourceId>(key)];
    TaintFlow flow{source.name, finding.sink, finding.argument, {}, finding.is_doubtful};
    trails_.retrace(finding.trail, source.step, flow);
    report(flow);
  }
  return is_exact && (!has_merged_sources_ || findings_.empty());
}

}  // namespace graph::dataflow
