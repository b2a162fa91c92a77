#pragma once

#include <unordered_map>
#include <vector>

#include "ast/name_table.h"
#include "pass_log/snapshot.h"

namespace graph::pass_log {

/// The blocks of a function that lie near one of its loops, cut out as a function of their own.
struct LoopContext {
  Excerpt excerpt;
  std::vector<BlockId> blocks;  // in the whole function
};

/// Finds the context of each loop. A log has a dump for each loop, so comparing each of them with
/// all of a long function would take quadratic time.
class LoopContextFinder {
 public:
  explicit LoopContextFinder(const Snapshot& whole);

  /// Whether a loop is so small a part of a long function that its context is worth finding.
  [[nodiscard]] static bool pays_off(const Snapshot& whole, const Snapshot& loop);

  [[nodiscard]] LoopContext around(const Snapshot& loop) const;

 private:
  [[nodiscard]] BlockId likely_counterpart(const Snapshot& loop, BlockId) const;

  const Snapshot& whole_;
  NameTable<BlockId> by_name_;
  std::unordered_map<Hash, BlockId> by_shape_;  // `no_id` if several blocks have the shape
  std::vector<BlockId> numbered_;
};

}  // namespace graph::pass_log
