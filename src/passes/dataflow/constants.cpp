#include "passes/dataflow/constants.h"

#include <algorithm>

#include "passes/dataflow/fold.h"

namespace graph::dataflow {
namespace {

std::vector<InstructionId> list_phis(const Function& function) {
  std::vector<InstructionId> phis;
  for (const InstructionId id : function.instructions.ids())
    if (function.instructions[id].is_phi) phis.push_back(id);
  return phis;
}

}  // namespace

Constants::Constants(const Function& function, const StepGraph& steps)
    : function_(function),
      steps_(steps),
      phis_(list_phis(function)),
      tries_(steps.variable_count + phis_.size()),
      results_(steps.steps.size()) {
  constants_.add({});
  solution_ = solve(steps.graph, steps.start, *this);
}

Constants::Fact Constants::join(Fact a, Fact b) {
  if (a == bottom() || b == bottom()) return a == bottom() ? b : a;
  return tries_.merge(Tries::Merge::keep_equal, a, b);
}

Constants::Fact Constants::transfer(BlockId node, Fact fact) {
  if (fact == bottom()) return fact;
  for (const StepId id : steps_.steps_of[node]) {
    const Step& step = steps_.steps[id];
    const Constant result = results_[id] = evaluate(step, fact);
    if (step.kind == Step::Kind::edge) fact = set(fact, slot_of_phi(step.instruction), result);
    if (step.op == Op::phi) fact = set(fact, slot_of_phi(step.instruction), {});
    for (const Access& access : steps_.accesses[step.accesses])
      if (!access.reads())
        fact = set(fact, index_of(access.variable),
                   access.kind == Access::Kind::write ? result : Constant());
  }
  return fact;
}

Constant Constants::evaluate(const Step& step, Fact fact) {
  if (step.instruction == no_id<InstructionId>) return {};
  inputs_.clear();
  for (const Access& access : steps_.accesses[step.accesses]) {
    if (access.kind == Access::Kind::read_part) return {};
    if (!access.reads()) continue;
    if (access.variable != no_id<VariableId>)
      inputs_.push_back(value_of(access.variable, fact));
    else
      inputs_.push_back(function_.use_of(access.operand).literal);
  }
  if (step.op == Op::phi)
    return inputs_.empty() ? get(fact, slot_of_phi(step.instruction)) : Constant();
  Operation operation = function_.operation_of(step.instruction);
  operation.op = step.op;
  return fold(operation, inputs_);
}

std::uint32_t Constants::slot_of_phi(InstructionId phi) const {
  const auto number = std::lower_bound(phis_.begin(), phis_.end(), phi) - phis_.begin();
  return static_cast<std::uint32_t>(steps_.variable_count + static_cast<std::size_t>(number));
}

Constant Constants::get(Fact fact, std::uint32_t slot) const {
  return constants_[static_cast<ConstantId>(tries_.get(fact, slot))];
}

Constants::Fact Constants::set(Fact fact, std::uint32_t slot, const Constant& constant) {
  return tries_.set(fact, slot, constant.is_known() ? index_of(constants_.add(constant).first) : 0);
}

Constant Constants::value_of(VariableId variable, Fact fact) const {
  return fact == bottom() ? Constant() : get(fact, index_of(variable));
}

std::vector<VariableId> Constants::variables_in(Fact fact, std::size_t most) const {
  std::vector<VariableId> variables;
  if (fact == bottom()) return variables;
  tries_.for_each(fact, [&](std::uint32_t slot, std::uint64_t) {
    const bool is_wanted = steps_.has_name(id_at<VariableId>(slot)) && variables.size() < most;
    if (is_wanted) variables.push_back(id_at<VariableId>(slot));
    return is_wanted;
  });
  return variables;
}

}  // namespace graph::dataflow
