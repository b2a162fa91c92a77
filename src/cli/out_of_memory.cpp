// `main` catches std::bad_alloc. This file handles the cases of exhausted memory that `main` cannot
// catch, so it sets itself up before `main` starts.
#include <sys/resource.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <exception>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/console.h"
#include "support/thread.h"

namespace graph {
namespace {

std::terminate_handler earlier_terminate_handler = nullptr;

[[noreturn]] void end_for_lack_of_memory() {
  Console::fail_at_once("graph: error: out of memory\n");
}

/// The constructors of CLI11's globals allocate, and so does that of bison's parser, though it is
/// `noexcept`. If no exception is active, there was not even enough memory to throw one.
[[noreturn]] void terminate_with_message() {
  if (!std::current_exception() && errno == ENOMEM) end_for_lack_of_memory();
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_alloc&) {
    end_for_lack_of_memory();
  } catch (...) {  // NOLINT(bugprone-empty-catch): the earlier handler names it
  }
  earlier_terminate_handler();
  std::abort();
}

rlim_t limit_on(int resource) {
  rlimit limit{};
  return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

/// A system call that writes below the stack makes the stack grow, as a write of our own would. But
/// if there is no room, the call returns an error and does not raise SIGSEGV.
bool grow_stack_by(rlim_t bytes) {
  char* const here = static_cast<char*>(__builtin_frame_address(0));
  return getrlimit(RLIMIT_STACK, reinterpret_cast<rlimit*>(here - bytes)) == 0;
}

/// The main thread's stack grows on demand, so under `ulimit -v` a deep call raises SIGSEGV once
/// the heap has taken all the addresses. Growing the stack first turns that crash into a message.
///
/// Measured with `graph -T svg` on TypeScript that joins 996 operands with `&&`, under each limit
/// from 5 to 20 MB in steps of 25 KB: 25 of the 600 runs crash without this, and none with it.
void reserve_stack() {
  const rlim_t allowed = limit_on(RLIMIT_STACK);
  // The arguments and the environment may take a quarter of what is allowed.
  if (!grow_stack_by(std::min<rlim_t>(stack_needed, allowed / 8 * 7)) &&
      !grow_stack_by(std::min<rlim_t>(stack_needed, allowed / 8 * 5)) && allowed >= stack_needed)
    end_for_lack_of_memory();
}

/// glibc reserves 64 MB of addresses for each thread's heap. On a machine with many cores, those
/// mostly unused reservations would exhaust even a generous `ulimit -v`.
void limit_heaps([[maybe_unused]] rlim_t addresses) {
#ifdef __GLIBC__
  constexpr rlim_t addresses_per_heap = 1 << 30;
  mallopt(M_ARENA_MAX, static_cast<int>(std::clamp<rlim_t>(addresses / addresses_per_heap, 1, 64)));
#endif
}

/// By default glibc asks the system for 128 KB at a time. Where addresses are not scarce, larger
/// steps save 6% of the time on 3.6 MB of C. Setting the step also fixes the size from which a
/// block gets a mapping of its own, so that is set to where glibc would have let it rise.
void grow_heaps_in_large_steps() {
#ifdef __GLIBC__
  mallopt(M_TOP_PAD, 4 << 20);
  mallopt(M_MMAP_THRESHOLD, sizeof(long) * (4 << 20));
#endif
}

// The priority puts this before the constructors of globals.
[[gnu::constructor(101)]] void prepare_for_lack_of_memory() {
  earlier_terminate_handler = std::set_terminate(terminate_with_message);
  const rlim_t addresses = limit_on(RLIMIT_AS);
  if (addresses == RLIM_INFINITY) return grow_heaps_in_large_steps();
  reserve_stack();
  limit_heaps(addresses);
}

}  // namespace
}  // namespace graph
