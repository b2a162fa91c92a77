#pragma once

#include <optional>
#include <vector>

#include "output/layout/network.h"
#include "passes/loops.h"

namespace graph::layout {

/// Which links run with the flow, and which loops hold which vertices. Unlike a function's own
/// Shape, it covers what is unreachable too.
class Nesting {
 public:
  explicit Nesting(const Network&);

  enum class Course : std::uint8_t {
    forward,      // these make no cycle
    back,         // to a vertex that dominates its start
    irreducible,  // it closes an irreducible cycle
    stray,        // from dead code to live, which it must not rearrange
  };

  [[nodiscard]] Course course(LinkId link) const { return courses_[link]; }
  [[nodiscard]] bool is_dead(VertexId vertex) const { return is_dead_[vertex]; }

  /// `no_id` for a vertex where paths start.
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
  [[nodiscard]] std::vector<VertexId> find_courses(const Network&);
  void add_shortcuts();

  IdVector<LinkId, Course> courses_;
  IdVector<VertexId, bool> is_dead_;
  VertexId start_;  // one more vertex, which leads to wherever paths start
  std::optional<Dominators> dominators_;
  LoopForest forest_;
  IdVector<LoopId, LoopId> shortcuts_;  // to an enclosing loop, for climbs in logarithmic time
};

}  // namespace graph::layout
