#pragma once

#include <memory>
#include <vector>

#include "ast/name_table.h"
#include "pass_log/snapshot.h"
#include "passes/loops.h"

namespace graph::pass_log {

/// A loop of a function with its preheader and its exits, as LLVM would have dumped it.
struct LoopExtract {
  std::unique_ptr<Snapshot> snapshot;
  std::vector<BlockId> blocks;  // the id of each in the function
};

/// Finds the loop of a function that another dump shows in an earlier or a later state. A log has a
/// dump for each loop, so a search must not take time in proportion to the function.
class LoopFinder {
 public:
  explicit LoopFinder(const Snapshot& function);

  /// Returns `no_id` if no loop is like the one in the dump.
  [[nodiscard]] LoopId find(const Snapshot& dump);

  /// Whether `inner` is `outer` or lies within it.
  [[nodiscard]] bool contains(LoopId outer, LoopId inner) const;

  /// The extract also has any other block whose name is in the dump.
  [[nodiscard]] LoopExtract extract(LoopId, const Snapshot& dump) const;

 private:
  [[nodiscard]] std::vector<BlockId> blocks_of(LoopId) const;
  [[nodiscard]] std::int64_t number_of(BlockId) const;
  [[nodiscard]] LoopId find_by_names(const Snapshot& dump) const;
  [[nodiscard]] std::vector<LoopId> loops_near(std::int64_t number) const;
  [[nodiscard]] double similarity(LoopId, const Snapshot& dump) const;

  const Snapshot& function_;
  LoopForest forest_;
  NameTable<BlockId> by_name_;
  IdVector<LoopId, std::vector<BlockId>> own_blocks_;  // without those of inner loops
  IdVector<LoopId, std::vector<LoopId>> children_;
  std::vector<LoopId> numbered_;  // in the order of their headers' numbers
  std::int64_t drift_ = 0;        // how far the numbers had shifted at the loop that was found last
};

}  // namespace graph::pass_log
