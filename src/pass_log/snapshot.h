#pragma once

#include <string>

#include "ast/reading.h"
#include "pass_log/splitter.h"
#include "passes/diff/compare.h"
#include "passes/flow.h"

namespace graph::pass_log {

/// A function's excerpt, read. It points into itself, so it stays where it is.
class Snapshot {
 public:
  Snapshot(const std::string& file, const Excerpt&, Extent);
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const Module& module() const { return reading_.module; }
  [[nodiscard]] const Function& function() const { return module().functions.front(); }
  [[nodiscard]] const Flow& flow() const { return flow_; }
  [[nodiscard]] const Listing& listing() const { return listing_; }
  [[nodiscard]] Extent extent() const { return extent_; }

  /// In source order. In a part, a jump to a block that is absent is no fault.
  [[nodiscard]] const Diagnostics& faults() const { return faults_; }

  /// Equal for snapshots that differ only in names and in asides.
  [[nodiscard]] Hash fingerprint() const;

 private:
  Extent extent_;
  Source source_;
  Reading reading_;
  Diagnostics faults_;
  Flow flow_;
  Listing listing_;
};

/// Makes a function of a loop's blocks, under the first line of the function that holds it.
[[nodiscard]] Excerpt wrap_loop(std::string_view header, const Excerpt& loop);

}  // namespace graph::pass_log
