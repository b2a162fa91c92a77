#pragma once

#include <functional>
#include <memory>

#include "support/thread.h"

namespace graph {

/// The number of cores that this process may run on.
[[nodiscard]] unsigned available_cores();

/// Starts a thread on another core than this one's. Linux often leaves a new thread beside its
/// parent for ten milliseconds, with other cores idle, and that is half of a usual run.
[[nodiscard]] std::unique_ptr<Thread> start_on_another_core(std::function<void()> work);

}  // namespace graph
