#include "passes/taint/taint.h"

#include "passes/taint/search.h"

namespace graph::dataflow {
namespace {

/// A call of an alias is a call of its target, and the reverse.
std::unordered_set<Name> with_aliases(std::unordered_set<Name> names, const Module& module) {
  const Symbols symbols(module);
  for (const bool is_of_targets : {true, false}) {
    for (const Global& global : module.globals) {
      if (global.kind != GlobalKind::alias) continue;
      const Name alias = global.mention.name;
      const Name target = module.globals[symbols.find(alias)].mention.name;
      if (names.contains(is_of_targets ? alias : target))
        names.insert(is_of_targets ? target : alias);
    }
  }
  return names;
}

}  // namespace

std::vector<Name> function_names(const Module& module) {
  std::vector<Name> names;
  std::unordered_set<Name> seen;
  const auto add = [&](Name name) {
    if (seen.insert(name).second) names.push_back(name);
  };
  for (const Global& global : module.globals) {
    seen.insert(global.mention.name);
    if (!is_variable(global)) names.push_back(global.mention.name);
  }
  for (const Function& function : module.functions) {
    for (const Operand& operand : *function.operands)
      if (operand.kind == OperandKind::global) add(operand.mention.name);
    for (const Operation& operation : function.semantics->operations)
      if (operation.op == Op::print) add(Name("print"));
  }
  return names;
}

bool find_taint_flows(const Module& module, const IdVector<FunctionId, std::optional<Flow>>& flows,
                      const TaintQuery& given, unsigned threads,
                      const std::function<void(const TaintFlow&)>& report) {
  if (given.sources.empty() || given.sinks.empty()) return true;
  TaintQuery query = given;
  query.sources = with_aliases(given.sources, module);
  query.sinks = with_aliases(given.sinks, module);
  // A source may fill its buffers, and a sink only reads. Neither is suspected of more.
  std::unordered_map<Name, Behaviour> assumed;
  for (const Name name : query.sinks) assumed[name] = {.is_known = false};
  for (const Name name : query.sources)
    assumed[name] = {.writes = Behaviour::Writes::arguments, .is_known = false};
  const Callees callees(module, query.scope, std::move(assumed));
  const ModuleFlow flow(callees, flows, threads);
  return TaintSearch(flow, query).run(report);
}

}  // namespace graph::dataflow
