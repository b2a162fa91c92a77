#include "passes/calls.h"

#include <unordered_map>

#include "passes/depth_first.h"
#include "passes/symbols.h"

namespace graph {
namespace {

using Kind = CallGraph::Kind;

class CallFinder {
 public:
  explicit CallFinder(const Module& module)
      : module_(module), symbols_(module), defined_(module.functions.size(), no_id<CalleeId>) {}

  CallGraph find(const std::vector<FunctionId>& roots) {
    for (const FunctionId root : roots) node_for(root);
    for (std::size_t index = 0; index < graph_.nodes.size(); ++index)  // it grows on the way
      add_calls_from(id_at<CalleeId>(index));
    return std::move(graph_);
  }

 private:
  CalleeId node_for(FunctionId id) {
    if (defined_[id] == no_id<CalleeId>)
      defined_[id] = graph_.nodes.add({Kind::defined, module_.functions[id].mention.name, id});
    return defined_[id];
  }

  /// An empty name is that of any indirect callee.
  CalleeId bodiless_node(Name name) {
    const auto [entry, is_new] = bodiless_.emplace(name, graph_.nodes.next_id());
    if (is_new) graph_.nodes.add({name.empty() ? Kind::indirect : Kind::external, name});
    return entry->second;
  }

  CalleeId callee_named(Name name) {
    const GlobalId id = symbols_.find(name);
    if (id == no_id<GlobalId>) return bodiless_node(name);
    const Global& global = module_.globals[id];
    if (is_variable(global)) return bodiless_node({});
    return global.body == no_id<FunctionId> ? bodiless_node(global.mention.name)
                                            : node_for(global.body);
  }

  void add_calls_from(CalleeId caller) {
    if (graph_.nodes[caller].kind != Kind::defined) return;
    const Function& function = module_.functions[graph_.nodes[caller].body];
    std::unordered_map<CalleeId, std::size_t> edge_to;
    const auto add_call = [&](CalleeId callee, bool is_doubtful) {
      const auto [entry, is_new] = edge_to.emplace(callee, graph_.edges.size());
      if (is_new) graph_.edges.push_back({caller, callee});
      ++graph_.edges[entry->second].count;
      if (!is_doubtful) ++graph_.edges[entry->second].sure_count;
    };
    for (const Instruction& instruction : function.instructions) {
      if (!instruction.is_call) continue;
      bool is_direct = false;
      for (const Operand& operand : function.operands_of(instruction)) {
        if (operand.role != Role::callee || operand.kind != OperandKind::global) continue;
        add_call(callee_named(operand.mention.name), operand.is_doubtful);
        is_direct = true;
      }
      if (!is_direct) add_call(bodiless_node({}), false);
    }
  }

  const Module& module_;
  Symbols symbols_;
  IdVector<FunctionId, CalleeId> defined_;
  std::unordered_map<Name, CalleeId> bodiless_;
  CallGraph graph_;
};

auto components_of(std::size_t nodes, const std::vector<CallGraph::Edge>& edges) {
  return strong_components(Adjacency<CalleeId>(nodes, edges),
                           Adjacency<CalleeId>(nodes, edges, Direction::backward));
}

}  // namespace

CallGraph find_calls(const Module& module, const std::vector<FunctionId>& roots) {
  CallGraph graph = CallFinder(module).find(roots);
  std::vector<CallGraph::Edge> sure_edges = graph.edges;
  std::erase_if(sure_edges, [](const CallGraph::Edge& edge) { return edge.sure_count == 0; });
  const auto possible = components_of(graph.nodes.size(), graph.edges);
  const auto sure = sure_edges.size() == graph.edges.size()
                        ? possible
                        : components_of(graph.nodes.size(), sure_edges);
  for (CallGraph::Edge& edge : graph.edges) {
    edge.is_recursive = possible[edge.from] == possible[edge.to];
    edge.is_surely_recursive = edge.sure_count > 0 && sure[edge.from] == sure[edge.to];
  }
  return graph;
}

CallGraph keep_callers(const CallGraph& all, const std::vector<CalleeId>& chosen) {
  const Adjacency<CalleeId> callers(all.nodes.size(), all.edges, Direction::backward);
  DepthFirst<CalleeId> search(callers);
  for (const CalleeId id : chosen) search.search_from(id);
  CallGraph kept;
  IdVector<CalleeId, CalleeId> new_ids(all.nodes.size(), no_id<CalleeId>);
  for (const auto* ids : {&chosen, &std::as_const(search.preorder)})
    for (const CalleeId id : *ids)
      if (new_ids[id] == no_id<CalleeId>) new_ids[id] = kept.nodes.add(all.nodes[id]);
  for (CallGraph::Edge edge : all.edges) {
    if (!search.has_seen(edge.to)) continue;
    edge.from = new_ids[edge.from];
    edge.to = new_ids[edge.to];
    kept.edges.push_back(edge);
  }
  std::stable_sort(
      kept.edges.begin(), kept.edges.end(),
      [](const CallGraph::Edge& a, const CallGraph::Edge& b) { return a.from < b.from; });
  return kept;
}

}  // namespace graph
