#pragma once

#include <array>
#include <optional>
#include <vector>

#include "ast/values.h"
#include "passes/adjacency.h"

namespace graph::dataflow {

/// The nodes whose facts may be out of date, which at first are all.
///
/// Any order gives the same answer, but not as soon. The usual one is reverse postorder, which
/// spreads facts from the start to every node in one sweep, but takes a sweep for each level of
/// nested loops that a fact has to leave. So every other sweep has the order that gathers facts
/// toward the end.
class Worklist {
 public:
  Worklist(const Adjacency<BlockId>& upstream, const Adjacency<BlockId>& downstream);

  void add(BlockId node) {
    if (!is_waiting_[node]) ++waiting_;
    is_waiting_[node] = true;
  }

  /// Throws TooComplex after too many sweeps.
  [[nodiscard]] std::optional<BlockId> take();

 private:
  void start_sweep();

  const Adjacency<BlockId>& upstream_;
  const Adjacency<BlockId>& downstream_;
  std::array<std::vector<BlockId>, 2> orders_;  // the one that spreads, and the one that gathers
  IdVector<BlockId, bool> is_waiting_;
  std::size_t waiting_;
  std::uint64_t sweep_ = 0;
  std::size_t position_ = 0;
};

}  // namespace graph::dataflow
