#pragma once

#include <utility>
#include <vector>

#include "passes/dataflow/solver.h"
#include "passes/dataflow/step_graph.h"
#include "passes/dataflow/tries.h"

namespace graph::dataflow {

/// Constant propagation. A fact gives the variables that have the same constant on every path. Both
/// ways out of a branch are taken to be possible.
class Constants {
 public:
  using Fact = TrieId;
  static constexpr Direction direction = Direction::forward;

  Constants(const Function&, const StepGraph&);

  // The analysis
  static Fact bottom() { return no_id<TrieId>; }
  static Fact boundary() { return empty_trie; }
  Fact join(Fact, Fact);
  Fact transfer(BlockId node, Fact);

  // Its results
  [[nodiscard]] const Solution<Fact>& solution() const { return solution_; }
  [[nodiscard]] Constant value_of(VariableId, Fact) const;
  [[nodiscard]] const Constant& result_of(StepId id) const { return results_[id]; }

  /// The first variables that have a name and a constant.
  [[nodiscard]] std::vector<VariableId> variables_in(Fact, std::size_t most) const;
  [[nodiscard]] const Tries& tries() const { return tries_; }

 private:
  enum class ConstantId : std::uint32_t {};

  [[nodiscard]] std::uint32_t slot_of_phi(InstructionId) const;
  [[nodiscard]] Constant evaluate(const Step&, Fact);
  [[nodiscard]] Constant get(Fact, std::uint32_t slot) const;
  [[nodiscard]] Fact set(Fact, std::uint32_t slot, const Constant&);

  const Function& function_;
  const StepGraph& steps_;
  std::vector<InstructionId> phis_;

  /// A fact has a slot for each variable, and then one for each phi, which an edge fills for it.
  Tries tries_;
  Interner<ConstantId, Constant> constants_;  // the first stands for "no constant"
  std::vector<Constant> inputs_;
  IdVector<StepId, Constant> results_;
  Solution<Fact> solution_;
};

}  // namespace graph::dataflow
