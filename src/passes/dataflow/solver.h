#pragma once

#include <concepts>

#include "passes/build_cfg.h"
#include "passes/dataflow/worklist.h"

// The iterative solver of Kildall, "A Unified Approach to Global Program Optimization" (1973).
namespace graph::dataflow {

/// An analysis is a lattice of facts and a transfer function. The solver ends if the lattice has a
/// finite height and `transfer` is monotone.
template <class A>
concept Analysis = requires(A& analysis, typename A::Fact fact, BlockId node) {
  { A::direction } -> std::convertible_to<Direction>;

  // The fact where no path has arrived yet. Joining it to another changes nothing.
  { analysis.bottom() } -> std::same_as<typename A::Fact>;

  // The fact where the function starts or, going backward, where it ends.
  { analysis.boundary() } -> std::same_as<typename A::Fact>;

  // The fact where two paths meet.
  { analysis.join(fact, fact) } -> std::same_as<typename A::Fact>;

  // The fact on the far side of a node.
  { analysis.transfer(node, fact) } -> std::same_as<typename A::Fact>;
};

/// The facts at each node's entry and exit, whatever the direction of the analysis.
template <class Fact>
struct Solution {
  IdVector<BlockId, Fact> in;
  IdVector<BlockId, Fact> out;
};

/// Finds the least fixed point. Throws TooComplex.
template <Analysis A>
[[nodiscard]] Solution<typename A::Fact> solve(const Cfg& graph, BlockId start, A& analysis) {
  using Fact = typename A::Fact;
  constexpr bool is_forward = A::direction == Direction::forward;
  const Adjacency<BlockId>& upstream = is_forward ? graph.predecessors : graph.successors;
  const Adjacency<BlockId>& downstream = is_forward ? graph.successors : graph.predecessors;

  IdVector<BlockId, Fact> before(graph.size(), analysis.bottom());
  IdVector<BlockId, Fact> after = before;
  Worklist worklist(upstream, downstream);
  while (const std::optional<BlockId> node = worklist.take()) {
    const bool is_boundary = is_forward ? *node == start : upstream[*node].empty();
    Fact fact = is_boundary ? analysis.boundary() : analysis.bottom();
    for (const BlockId neighbour : upstream[*node]) fact = analysis.join(fact, after[neighbour]);
    before[*node] = fact;

    fact = analysis.transfer(*node, fact);
    if (fact == after[*node]) continue;
    after[*node] = fact;
    for (const BlockId neighbour : downstream[*node]) worklist.add(neighbour);
  }
  if constexpr (is_forward) return {std::move(before), std::move(after)};
  return {std::move(after), std::move(before)};
}

}  // namespace graph::dataflow
