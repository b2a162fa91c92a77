#pragma once

#include <functional>
#include <memory>

#include "support/thread.h"

namespace graph {

/// The number of cores that this process may run on, or fewer if it has a CPU quota.
[[nodiscard]] unsigned available_cores();

/// Starts a thread on a different core from the caller's. Linux often leaves a new thread on its
/// parent's core for some milliseconds while other cores are idle, and a usual run is short.
///
/// Measured on two cores of an AMD EPYC with `graph FILE -o -`, as medians of 40 alternating runs:
/// 3.6 MB of IR takes 24 ms with the move and 31 ms without it, 8.8 MB takes 44 and 51 ms, and
/// 26 MB takes 51 and 60 ms. At 39 MB, both take 112 ms.
[[nodiscard]] std::unique_ptr<Thread> start_on_another_core(std::function<void()> work);

}  // namespace graph
