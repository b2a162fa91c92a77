#pragma once

#include <optional>
#include <string>

#include "ast/reading.h"
#include "pass_log/splitter.h"
#include "passes/diff/compare.h"
#include "passes/flow.h"

namespace graph::pass_log {

/// How much of its function a dump holds. A part, such as one loop, says nothing about the rest.
enum class Extent : std::uint8_t { whole, part };

/// The parsed form of an excerpt. Its members point into each other, so it cannot be copied or
/// moved.
class Snapshot {
 public:
  Snapshot(const Excerpt&, Extent, std::optional<Origins> = {}, Parts more_parts = {});
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const Module& module() const { return reading_.module; }
  [[nodiscard]] const Function& function() const { return module().functions.front(); }
  [[nodiscard]] const Flow& flow() const { return flow_; }
  [[nodiscard]] const Listing& listing() const { return listing_; }
  [[nodiscard]] Extent extent() const { return extent_; }

  /// For the dump of a loop, its blocks without the preheader and the exits.
  [[nodiscard]] IdRange<BlockId> loop_body() const { return loop_body_; }
  [[nodiscard]] bool is_in_loop(BlockId id) const {
    return id >= loop_body_.first && id < loop_body_.last;
  }

  [[nodiscard]] std::size_t count_loops() const;

  /// The faults, in source order. In a part of a function, a jump to a block that is absent is no
  /// fault.
  [[nodiscard]] const Diagnostics& faults() const { return faults_; }

  /// A hash that is equal for snapshots that differ only in names and in tokens of kind `aside`.
  [[nodiscard]] Hash fingerprint() const;

 private:
  Extent extent_;
  Source source_;
  Reading reading_;
  Diagnostics faults_;
  Flow flow_;
  Listing listing_;
  IdRange<BlockId> loop_body_;
};

/// Makes a function of a loop's blocks, under the first line of the function that holds it.
[[nodiscard]] Excerpt wrap_loop(std::string_view header, const Excerpt& loop);

}  // namespace graph::pass_log
