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

  CalleeId callee_of(const Function& function, const Instruction& call) {
    for (const Operand& operand : function.operands[call.operands]) {
      if (operand.use != Use::call || operand.scope != Scope::global) continue;
      const GlobalId id = symbols_.find(operand.mention.name);
      if (id == no_id<GlobalId>) return bodiless_node(operand.mention.name);
      const Global& global = module_.globals[id];
      if (is_variable(global)) break;
      return global.body == no_id<FunctionId> ? bodiless_node(global.mention.name)
                                              : node_for(global.body);
    }
    return bodiless_node({});
  }

  void add_calls_from(CalleeId caller) {
    if (graph_.nodes[caller].kind != Kind::defined) return;
    const Function& function = module_.functions[graph_.nodes[caller].body];
    std::unordered_map<CalleeId, std::size_t> edge_to;
    for (const Instruction& instruction : function.instructions) {
      if (!instruction.is_call) continue;
      const CalleeId callee = callee_of(function, instruction);
      if (const auto [entry, is_new] = edge_to.emplace(callee, graph_.edges.size()); is_new)
        graph_.edges.push_back({caller, callee});
      else
        ++graph_.edges[entry->second].count;
    }
  }

  const Module& module_;
  Symbols symbols_;
  IdVector<FunctionId, CalleeId> defined_;
  std::unordered_map<Name, CalleeId> bodiless_;
  CallGraph graph_;
};

}  // namespace

CallGraph find_calls(const Module& module, const std::vector<FunctionId>& roots) {
  CallGraph graph = CallFinder(module).find(roots);
  const auto component =
      strong_components(Adjacency<CalleeId>(graph.nodes.size(), graph.edges),
                        Adjacency<CalleeId>(graph.nodes.size(), graph.edges, Direction::backward));
  for (CallGraph::Edge& edge : graph.edges)
    edge.is_recursive = component[edge.from] == component[edge.to];
  return graph;
}

}  // namespace graph
