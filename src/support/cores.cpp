#include "support/cores.h"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "support/cpu_quota.h"

namespace graph {

// POSIX has no calls for the cores of a thread, so these calls are Linux's own.
#ifdef __linux__

namespace {

/// The set is empty on a machine with more cores than a set can hold.
const cpu_set_t& allowed_cores() {
  static const cpu_set_t allowed = [] {
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    return cores;
  }();
  return allowed;
}

/// The thread is not pinned: once it has moved, it may go anywhere again.
void move_off(pthread_t thread, int core) {
  cpu_set_t others = allowed_cores();
  CPU_CLR(static_cast<std::size_t>(core), &others);
  if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
    pthread_setaffinity_np(thread, sizeof others, &allowed_cores());
}

}  // namespace

unsigned available_cores() {
  const auto count = static_cast<unsigned>(CPU_COUNT(&allowed_cores()));
  const unsigned cores = count > 0 ? count : std::max(1U, std::thread::hardware_concurrency());
  return std::min(cores, cpu_quota().value_or(cores));
}

std::unique_ptr<Thread> start_on_another_core(std::function<void()> work) {
  if (CPU_COUNT(&allowed_cores()) < 2) return std::make_unique<Thread>(std::move(work));
  // Either the parent or the new thread may run first, so each of them makes the move.
  const int core = sched_getcpu();
  auto thread = std::make_unique<Thread>([core, work = std::move(work)] {
    if (sched_getcpu() == core) move_off(pthread_self(), core);
    work();
  });
  move_off(thread->native_handle(), core);
  return thread;
}

#else

unsigned available_cores() { return std::max(1U, std::thread::hardware_concurrency()); }

std::unique_ptr<Thread> start_on_another_core(std::function<void()> work) {
  return std::make_unique<Thread>(std::move(work));
}

#endif

}  // namespace graph
