#include "support/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace graph {
namespace {

/// Runs `worker` on this thread and on up to `threads - 1` others.
void run_workers(std::size_t threads, const std::function<void()>& worker) {
  std::vector<std::jthread> others;
  try {
    while (others.size() + 1 < threads) others.emplace_back(worker);
  } catch (const std::system_error&) {
    // Shared servers limit threads. The workers that did start take all the work.
  }
  worker();
}

/// Lets threads go one at a time, in the order of their numbers.
class Turns {
 public:
  /// False if the turn will never come.
  bool wait_for(std::size_t turn) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return current_ == turn || turn > failed_; });
    return current_ == turn;
  }

  void pass_on() {
    const std::lock_guard lock(mutex_);
    ++current_;
    changed_.notify_all();
  }

  void fail(std::size_t turn) {
    const std::lock_guard lock(mutex_);
    failed_ = std::min(failed_, turn);
    changed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t current_ = 0;
  std::size_t failed_ = SIZE_MAX;
};

}  // namespace

unsigned available_cores() {
#ifdef CPU_COUNT
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  std::size_t failed_at = count;
  run_workers(std::min<std::size_t>(threads, count), [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        work(index);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        if (index < failed_at) failure = std::current_exception();
        failed_at = std::min(failed_at, index);
      }
    }
  });
  if (failure) std::rethrow_exception(failure);
}

void parallel_in_order(std::size_t count, unsigned threads,
                       const std::function<void(std::size_t, std::string&)>& produce,
                       const std::function<void(std::string_view)>& consume) {
  Turns turns;
  parallel_for(count, threads, [&](std::size_t index) {
    thread_local std::string text;  // keeps its pages from one index to the next
    try {
      text.clear();
      produce(index, text);
      if (!turns.wait_for(index)) return;
      consume(text);
      turns.pass_on();
    } catch (...) {
      turns.fail(index);
      throw;
    }
  });
}

}  // namespace graph
