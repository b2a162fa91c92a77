#pragma once

#include "pass_log/snapshot.h"

// A line that has left its block need not have been removed from the function.
namespace graph::pass_log {

/// Marks both the old and the new line of each instruction that has been given other
/// operands. It also marks each old line that may be such a one, or whose duplicate may have gone
/// in its place.
void mark_kept_lines(Difference&);

/// Takes the difference between two dumps of a loop. It marks each old line that may have moved to
/// a block outside the later dump, and puts out of sight the blocks that this dump lacks.
void mark_doubts(const Snapshot& before, const Snapshot& after, bool is_same_loop, Difference&);

/// Leaves out the lines whose fate is unknown, and returns how many they were.
std::size_t remove_unknown_lines(Difference&);

}  // namespace graph::pass_log
