#include "pass_log/loop_change_detector.h"

#include <algorithm>

namespace graph::pass_log {
namespace {

std::vector<Hash> block_shapes(const Snapshot& snapshot) {
  std::vector<Hash> shapes;
  for (const BlockId block : snapshot.function().blocks.ids())
    shapes.push_back(snapshot.listing().shape_of(block));
  return shapes;
}

}  // namespace

void LoopChangeDetector::on_function(const Snapshot& snapshot) {
  *this = {};
  whole_shapes_ = block_shapes(snapshot);
  std::sort(whole_shapes_.begin(), whole_shapes_.end());
}

bool LoopChangeDetector::is_known(Hash shape) const {
  return loop_shapes_.contains(shape) ||
         std::binary_search(whole_shapes_.begin(), whole_shapes_.end(), shape);
}

LoopChangeDetector::Verdict LoopChangeDetector::judge(const Snapshot& snapshot,
                                                      const LoopSummary& summary,
                                                      Evidence evidence) const {
  if (evidence == Evidence::change) return Verdict::changed;
  if (evidence == Evidence::same_loop || summary.labels == last_.labels)
    return summary.fingerprint == last_.fingerprint ? Verdict::unchanged : Verdict::changed;
  const auto has_new_block = [&](IdRange<BlockId> blocks) {
    for (const BlockId block : blocks)
      if (!is_known(snapshot.listing().shape_of(block))) return true;
    return false;
  };
  if (!has_new_block(snapshot.function().blocks.ids())) return Verdict::unchanged;
  if (!has_change_) return Verdict::changed;
  // The first dump of an outer loop also shows the earlier changes around its inner loops.
  const bool shows_old_work = summary.loops > last_.loops || has_deleted_loop_;
  return !shows_old_work && has_new_block(snapshot.loop_body()) ? Verdict::likely
                                                                : Verdict::unlikely;
}

LoopChangeDetector::Verdict LoopChangeDetector::on_loop(const Snapshot& snapshot,
                                                        Evidence evidence) {
  LoopSummary summary{0, snapshot.fingerprint(), snapshot.count_loops()};
  for (const Block& block : snapshot.function().blocks)
    summary.labels = hash_with(summary.labels, block.label.name.hash());
  const Verdict verdict = judge(snapshot, summary, evidence);
  const bool has_changed = verdict >= Verdict::likely;

  const std::vector<Hash> shapes = block_shapes(snapshot);
  loop_shapes_.insert(shapes.begin(), shapes.end());
  // Clearing would keep the buckets, and visit them all each time.
  if (has_changed) shapes_since_change_ = std::unordered_set<Hash>();
  shapes_since_change_.insert(shapes.begin(), shapes.end());
  last_ = summary;
  has_change_ = has_change_ || has_changed;
  has_deleted_loop_ = false;
  return verdict;
}

bool LoopChangeDetector::leaves_loops_alone(const Snapshot& snapshot) const {
  std::unordered_set<Hash> missing = shapes_since_change_;
  for (const Hash shape : block_shapes(snapshot)) missing.erase(shape);
  return missing.empty();
}

// A loop pass may also change the blocks just around those that it dumps.
bool LoopChangeDetector::explains(const Snapshot& snapshot) const {
  if (has_deleted_loop_) return true;
  if (!leaves_loops_alone(snapshot)) return false;
  const std::vector<Hash> shapes = block_shapes(snapshot);
  const auto touches_loop = [&](std::span<const BlockId> neighbours) {
    return std::any_of(neighbours.begin(), neighbours.end(),
                       [&](BlockId id) { return loop_shapes_.contains(shapes[index_of(id)]); });
  };
  const Cfg& cfg = snapshot.flow().cfg;
  for (const BlockId id : cfg.blocks())
    if (!is_known(shapes[index_of(id)]) && !touches_loop(cfg.successors[id]) &&
        !touches_loop(cfg.predecessors[id]))
      return false;
  return true;
}

}  // namespace graph::pass_log
