#pragma once

#include "pass_log/snapshot.h"

// A line that has left its block need not have been removed from the function.
namespace graph::pass_log {

/// Marks both ends of each instruction that has moved, whether to another block or within its own.
void mark_moves(Difference&);

/// Takes the difference between two dumps of a loop. It marks each old line that may have moved to
/// a block outside the later dump, and leaves out the blocks that this dump lacks.
void mark_doubts(const Snapshot& before, const Snapshot& after, Difference&);

/// Leaves out the lines that `mark_doubts` marked, and returns how many they were.
std::size_t remove_doubts(Difference&);

}  // namespace graph::pass_log
