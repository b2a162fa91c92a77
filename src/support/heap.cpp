#include "support/heap.h"

#include <cstdint>
#include <cstdlib>

#include "support/malloced.h"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace graph {

#ifdef __GLIBC__

namespace {

constexpr int megabyte = 1 << 20;

/// glibc would let the size from which a block gets a mapping of its own rise to this.
constexpr int largest_block_in_heap = sizeof(long) * 4 * megabyte;

bool are_heaps_tuned = false;

}  // namespace

void tune_heaps() {
  mallopt(M_TOP_PAD, 4 * megabyte);
  mallopt(M_MMAP_THRESHOLD, largest_block_in_heap);
  mallopt(M_TRIM_THRESHOLD, 2 * largest_block_in_heap);
  are_heaps_tuned = true;
  tune_heap_of_thread();
}

// A large block comes from the top of the heap, and so covers what later blocks will take. Its
// start is left out, so that a short run does not wait for a huge page to be cleared.
void tune_heap_of_thread() {
  if (!are_heaps_tuned) return;
  constexpr std::size_t size = largest_block_in_heap - megabyte;
  constexpr std::size_t alignment = megabyte / 4;
  const Malloced<char> block(static_cast<char*>(std::malloc(size)));
  if (!block) return;
  const std::size_t skipped =
      2 * alignment - reinterpret_cast<std::uintptr_t>(block.get()) % alignment;
  madvise(block.get() + skipped, size - skipped, MADV_HUGEPAGE);
}

#else

void tune_heaps() {}
void tune_heap_of_thread() {}

#endif

}  // namespace graph
