#pragma once

#include <optional>
#include <vector>

#include "output/layout/network.h"
#include "passes/loops.h"

namespace graph::layout {

/// Classifies the links, and finds which loops hold which vertices. Unlike the LoopAnalysis of a
/// function, it covers unreachable code too.
class Nesting {
 public:
  explicit Nesting(const Network&);

  enum class LinkKind : std::uint8_t {
    forward,         // These links make no cycle.
    back,            // Its target dominates its source.
    irreducible,     // It closes an irreducible cycle.
    from_dead_code,  // It leads into live code, which it must not rearrange.
  };

  [[nodiscard]] LinkKind kind_of(LinkId link) const { return link_kinds_[link]; }
  [[nodiscard]] bool is_dead(VertexId vertex) const { return is_dead_[vertex]; }

  /// The immediate dominator, or `no_id` for a vertex where paths start.
  [[nodiscard]] VertexId dominator(VertexId) const;

  [[nodiscard]] const IdVector<LoopId, Loop>& loops() const { return forest_.loops; }
  [[nodiscard]] LoopId loop_of(VertexId vertex) const { return forest_.innermost[vertex]; }
  [[nodiscard]] std::uint32_t depth(VertexId vertex) const { return forest_.depth(vertex); }
  [[nodiscard]] bool is_header(VertexId vertex) const {
    return depth(vertex) > 0 && loops()[loop_of(vertex)].header == vertex;
  }

  /// The innermost loop that holds a vertex, other than the one that it heads.
  [[nodiscard]] LoopId loop_outside(VertexId vertex) const {
    return is_header(vertex) ? loops()[loop_of(vertex)].parent : loop_of(vertex);
  }

  /// The outermost loop that is left on the way forward from one vertex to another, or `no_id`.
  [[nodiscard]] LoopId loop_left(VertexId from, VertexId to) const;

 private:
  [[nodiscard]] std::vector<VertexId> classify_links(const Network&);
  void add_shortcuts();

  IdVector<LinkId, LinkKind> link_kinds_;
  IdVector<VertexId, bool> is_dead_;
  VertexId start_;  // an extra vertex that leads to each vertex where paths start
  std::optional<Dominators> dominators_;
  LoopForest forest_;
  IdVector<LoopId, LoopId> shortcuts_;  // jump pointers to enclosing loops
};

}  // namespace graph::layout
