#pragma once

#include <unordered_set>
#include <vector>

#include "pass_log/snapshot.h"

namespace graph::pass_log {

/// Between two dumps of a whole function, loop passes dump only their loops. This class compares
/// the shapes of blocks, which are hashes of their code without names. From those it judges which
/// loop dumps show a change, and whether the next whole dump shows any further change.
class LoopChangeDetector {
 public:
  void on_function(const Snapshot&);

  /// What the banners say of a loop's dump.
  enum class Evidence : std::uint8_t {
    none,
    same_loop,  // The dump before this one showed the same loop.
    change,     // LLVM itself has reported a change.
  };

  /// Whether the pass of a loop's dump has changed the loop.
  enum class Verdict : std::uint8_t {
    unchanged,
    unlikely,  // There is new code, but only where the passes on other loops may have put it.
    likely,
    changed,
  };

  [[nodiscard]] Verdict on_loop(const Snapshot&, Evidence);

  void on_loop_deleted() { has_deleted_loop_ = has_change_ = true; }

  /// Whether a whole function has every block that was seen since a loop last changed.
  [[nodiscard]] bool leaves_loops_alone(const Snapshot&) const;

  /// Whether the changes to loops can account for all that is new in a whole function.
  [[nodiscard]] bool explains(const Snapshot&) const;

 private:
  /// What is remembered of the loop that was dumped last.
  struct LoopSummary {
    Hash labels = 0;
    Hash fingerprint = 0;
    std::size_t loops = 0;
  };

  [[nodiscard]] bool is_known(Hash shape) const;
  [[nodiscard]] Verdict judge(const Snapshot&, const LoopSummary&, Evidence) const;

  std::vector<Hash> whole_shapes_;  // sorted
  std::unordered_set<Hash> loop_shapes_;
  std::unordered_set<Hash> shapes_since_change_;
  LoopSummary last_;
  bool has_change_ = false;
  bool has_deleted_loop_ = false;
};

}  // namespace graph::pass_log
