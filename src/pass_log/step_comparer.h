#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "pass_log/history.h"

namespace graph::pass_log {

/// A dump, with a key for each block. A block has the same key in every dump that shows it.
struct Frame {
  std::shared_ptr<const Snapshot> snapshot;
  IdVector<BlockId, std::uint32_t> keys = {};
};

/// What one step changed.
struct StepChange {
  Frame now;          // It has no snapshot if the step has no dump.
  Frame before = {};  // It has no snapshot if there is nothing to compare the step with.
  std::shared_ptr<const Snapshot> source_before = {};  // the dump that `before` was taken from
  std::optional<Difference> difference = {};
  Doubts doubts = {};
};

/// Takes a step's number, its change, and the last whole function up to that step.
using UseChange = std::function<void(std::size_t, StepChange&, const Frame& whole)>;

/// Finds what each of the given steps changed; their numbers must rise. A whole function is
/// compared with the last whole function, and a loop with the last that was seen of that loop.
void compare_steps(const History&, std::span<const std::size_t> numbers, const UseChange&,
                   Parts more_parts = {});

}  // namespace graph::pass_log
