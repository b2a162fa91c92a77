#include "driver/criterion.h"

#include <algorithm>

#include "passes/dataflow/slice.h"

namespace graph {

Criterion::Criterion(std::string spelling, const Module& module, const Symbols& symbols)
    : spelling_(std::move(spelling)), module_(module), symbols_(symbols) {
  for (const Global& global : module.globals)
    if (global.kind != GlobalKind::function && means(global.mention.name, Scope::global))
      global_ = symbols.find(global.mention.name);
}

bool Criterion::means(Name name, Scope scope) const {
  // A sigil, quotes and escapes only make a name longer.
  if (name.text().size() > spelling_.size()) return false;
  return name.str() == spelling_ || module_.notation.spell(name, scope) == spelling_;
}

std::vector<ValueId> Criterion::values_in(const Function& function) const {
  std::vector<ValueId> found;
  for (const ValueId id : function.def_use->values.ids()) {
    const Value& value = function.def_use->values[id];
    const Name variable = value.variable == no_id<LocalId>
                              ? value.name
                              : (*function.locals)[value.variable].mention.name;
    if (means(value.name, Scope::local) ||
        (variable != value.name && means(variable, Scope::local)))
      found.push_back(id);
  }
  return found;
}

bool Criterion::is_in(const Function& function) const {
  const auto is_the_global = [&](const Operand& operand) {
    return operand.kind == OperandKind::global && symbols_.find(operand.mention.name) == global_;
  };
  return !values_in(function).empty() ||
         (global_ != no_id<GlobalId> && std::ranges::any_of(*function.operands, is_the_global));
}

std::vector<dataflow::VertexId> Criterion::vertices_in(const dataflow::ValueFlow& flow,
                                                       Direction direction) const {
  const std::vector<ValueId> values = values_in(flow.function);
  if (values.empty()) return find_users(flow, global_, direction == Direction::backward);
  const auto definers = find_definers(flow);
  std::vector<dataflow::VertexId> vertices;
  for (const ValueId value : values)
    vertices.insert(vertices.end(), definers[value].begin(), definers[value].end());
  return vertices;
}

void Criterion::suggest(const Module& module, const Function& function, Nearest& nearest) {
  for (const Value& value : function.def_use->values)
    if (value.name.is_text()) nearest.consider(module.notation.spell(value.name, Scope::local));
}

}  // namespace graph
