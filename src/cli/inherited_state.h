#pragma once

namespace graph {

/// A process inherits ignored and blocked signals, and may start with a standard stream closed.
/// This undoes those that would change graph's results. Call it before opening a file or starting a
/// thread.
void reset_inherited_state();

}  // namespace graph
