#pragma once

namespace graph {

/// A process inherits ignored and blocked signals, and may start with a standard stream closed.
/// This undoes those that would change graph's results. It must come before any file or thread.
void reset_inherited_state();

}  // namespace graph
