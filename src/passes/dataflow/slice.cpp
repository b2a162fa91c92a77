#include "passes/dataflow/slice.h"

#include "passes/depth_first.h"

namespace graph::dataflow {

IdVector<ValueId, std::vector<VertexId>> find_definers(const ValueFlow& flow) {
  const StepGraph& steps = flow.steps;
  IdVector<ValueId, std::vector<VertexId>> definers(flow.function.def_use->values.size());
  for (const AccessId id : steps.accesses.ids())
    if (const Access& access = steps.accesses[id];
        !access.reads() && steps.has_name(access.variable))
      definers[static_cast<ValueId>(access.variable)].push_back(vertex_of_write(flow, id));
  for (const StepId id : steps.steps.ids()) {
    for (const Touch& touch : flow.touches_of(id)) {
      const ValueId value = variable_at(flow.function, touch.place.object);
      if (touch.is_write && value != no_id<ValueId>)
        definers[value].push_back(vertex_of(steps.steps[id].instruction));
    }
  }
  return definers;
}

std::vector<VertexId> find_users(const ValueFlow& flow, GlobalId global, bool wants_writes) {
  std::vector<VertexId> users;
  for (const StepId id : flow.steps.steps.ids())
    for (const Touch& touch : flow.touches_of(id))
      if (touch.is_write == wants_writes &&
          touch.place.object == Object{Object::Kind::global, index_of(global)})
        users.push_back(vertex_of(flow.steps.steps[id].instruction));
  return users;
}

IdVector<InstructionId, Membership> slice(const Function& function, const Dependences& dependences,
                                          const std::vector<VertexId>& criterion,
                                          Direction direction) {
  IdVector<InstructionId, Membership> members(function.instructions.size(), Membership::outside);
  const auto mark = [&](const std::vector<Arc<VertexId>>& arcs, Membership membership) {
    const Adjacency<VertexId> graph(dependences.vertex_count, arcs, direction);
    DepthFirst<VertexId> search(graph);
    for (const VertexId vertex : criterion) search.search_from(vertex);
    for (const VertexId vertex : search.preorder)
      if (index_of(vertex) < members.size())
        members[static_cast<InstructionId>(vertex)] = membership;
  };
  std::vector<Arc<VertexId>> all = dependences.sure;
  all.insert(all.end(), dependences.doubtful.begin(), dependences.doubtful.end());
  mark(all, Membership::doubtful);
  mark(dependences.sure, Membership::sure);
  return members;
}

}  // namespace graph::dataflow
