#pragma once

// A page fault for each 4 KB of the AST takes a tenth of a run, so the heaps are tuned for a
// program that grows fast and then ends. Both functions do nothing without glibc.
namespace graph {

/// Changes how `malloc` works in the whole process. It trades addresses for time, so do not call it
/// where addresses are scarce.
void tune_heaps();

/// Each thread has a heap of its own. This asks for huge pages in it, if tune_heaps() was called.
void tune_heap_of_thread();

}  // namespace graph
