#pragma once

#include "passes/taint/taint.h"

namespace graph::dataflow {

enum class TrailId : std::uint32_t {};

/// The ways that a search has taken. Each step links to the one before it, so ways share their
/// starts.
class Trails {
 public:
  /// `inner` is the way through a callee that comes between `previous` and the step.
  TrailId add(TrailId previous, FlowStep step, TrailId inner = no_id<TrailId>) {
    return links_.add({step, previous, inner});
  }

  [[nodiscard]] FlowStep last_step(TrailId id) const { return links_[id].step; }

  /// Fills in the path of a flow from `first` to the end of a trail.
  void retrace(TrailId last, FlowStep first, TaintFlow&) const;

 private:
  struct Link {
    FlowStep step;
    TrailId previous;
    TrailId inner;
  };

  IdVector<TrailId, Link> links_;
};

}  // namespace graph::dataflow
