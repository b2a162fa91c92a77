#include "passes/dataflow/use_def.h"

#include "passes/dataflow/factoring.h"
#include "passes/dataflow/reaching.h"

namespace graph::dataflow {
namespace {

/// For each value of SSA form, its one write. That reaches all its reads, so it needs no analysis.
IdVector<VariableId, AccessId> find_only_writes(const StepGraph& steps) {
  IdVector<VariableId, AccessId> only(steps.variable_count, no_id<AccessId>);
  IdVector<VariableId, bool> is_written(steps.variable_count);
  for (const AccessId id : steps.accesses.ids()) {
    const Access& access = steps.accesses[id];
    if (access.reads()) continue;
    only[access.variable] = is_written[access.variable] || !access.writes() ? no_id<AccessId> : id;
    is_written[access.variable] = true;
  }
  return only;
}

class Linker {
 public:
  Linker(const StepGraph& steps, const LanguageRules& rules)
      : steps_(steps),
        only_writes_(rules.has_strict_ssa
                         ? find_only_writes(steps)
                         : decltype(only_writes_)(steps.variable_count, no_id<AccessId>)),
        is_exposed_(steps.variable_count),
        vertices_(steps.accesses.size()) {
    arcs_.reserve(steps.accesses.size());
  }

  UseDefChains run() {
    link_within_nodes();
    if (!exposed_reads_.empty()) link_across_nodes();
    return {{vertices_, arcs_}, {vertices_, arcs_, Direction::backward}, steps_.accesses.size()};
  }

 private:
  [[nodiscard]] BlockId node_of(AccessId id) const {
    return steps_.steps[steps_.accesses[id].step].node;
  }

  void link_within_nodes() {
    IdVector<VariableId, AccessId> latest(steps_.variable_count, no_id<AccessId>);
    for (const AccessId id : steps_.accesses.ids()) {
      const Access& access = steps_.accesses[id];
      if (access.variable == no_id<VariableId>) continue;
      AccessId& write = latest[access.variable];
      if (!access.reads()) {
        write = id;
      } else if (only_writes_[access.variable] != no_id<AccessId>) {
        arcs_.push_back({only_writes_[access.variable], id});
      } else if (write == no_id<AccessId> || node_of(write) != node_of(id)) {
        exposed_reads_.push_back(id);
        is_exposed_[access.variable] = true;
      } else if (steps_.accesses[write].writes()) {
        arcs_.push_back({write, id});
      }
    }
  }

  void link_across_nodes() {
    ReachingDefinitions definitions(steps_, is_exposed_);
    Factoring<WriteId, AccessId> factoring(
        definitions.sets, [&](WriteId id) { return definitions.writes[id]; }, vertices_, arcs_);
    for (const AccessId read : exposed_reads_) {
      const AccessId source = factoring.vertex_of(definitions.only_of(
          steps_.accesses[read].variable, definitions.reaching.in[node_of(read)]));
      if (source != no_id<AccessId>) arcs_.push_back({source, read});
    }
  }

  const StepGraph& steps_;
  IdVector<VariableId, AccessId> only_writes_;
  std::vector<AccessId> exposed_reads_;  // those that no write in their own node precedes
  IdVector<VariableId, bool> is_exposed_;
  std::size_t vertices_;
  std::vector<Arc<AccessId>> arcs_;
};

}  // namespace

UseDefChains link_uses(const StepGraph& steps, const LanguageRules& rules) {
  return Linker(steps, rules).run();
}

}  // namespace graph::dataflow
