#pragma once

#include <functional>
#include <unordered_set>
#include <vector>

#include "passes/taint/module_flow.h"

// Whether a result of one function can reach an argument of another. docs/taint.md has the
// model.
namespace graph::dataflow {

struct TaintQuery {
  std::unordered_set<Name> sources;
  std::unordered_set<Name> sinks;
  Callees::Scope scope = Callees::Scope::module;
  bool wants_doubtful = true;

  /// A flow is wanted if it starts or ends in one of these functions.
  IdVector<FunctionId, bool> is_chosen = {};
};

struct FlowStep {
  FunctionId function;
  InstructionId instruction;
  Doubt doubt = Doubt::none;
};

/// One way from a call of a source to a call of a sink.
struct TaintFlow {
  static constexpr std::size_t most_steps = 1000;

  Name source;
  Name sink;
  std::uint32_t argument = 0;  // of the sink, from 0
  std::vector<FlowStep> path;
  bool is_doubtful = false;
  bool is_cut = false;  // it had too many steps, so some are missing after the first
};

/// The names of the functions that a module defines, declares or calls.
[[nodiscard]] std::vector<Name> function_names(const Module&);

/// Calls `report` for each pair of a source's call and a sink's call, in the order of the sinks.
/// The way has no doubtful step if there is such a way. Needs Part::semantics, Part::callees and
/// Part::initializers, and throws TooComplex.
///
/// Returns false if the search grew too large to find every pair. Each sink that a source reaches
/// is still reported, unless only sure flows are wanted.
bool find_taint_flows(const Module&, const IdVector<FunctionId, std::optional<Flow>>&,
                      const TaintQuery&, unsigned threads,
                      const std::function<void(const TaintFlow&)>& report);

}  // namespace graph::dataflow
