#include "support/parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "support/cores.h"

namespace graph {
namespace {

/// The count covers the whole process, so that nested loops share one limit on threads.
std::atomic<unsigned> threads_at_work = 1;

bool claim_thread(unsigned threads) {
  for (unsigned now = threads_at_work; now < threads;)
    if (threads_at_work.compare_exchange_weak(now, now + 1)) return true;
  return false;
}

/// Calls `work`, which must not throw, for each index until it returns false. More threads are
/// started to help this one whenever the limit allows.
void run_on_threads(std::size_t count, unsigned threads,
                    const std::function<bool(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_one = [&] {
    const std::size_t index = next++;
    if (index < count && !work(index)) next = count;
    return index < count;
  };
  const auto help = [&] {
    while (take_one()) continue;
    --threads_at_work;
  };
  std::vector<std::unique_ptr<Thread>> others;
  do {
    while (next + 1 < count && others.size() + 1 < std::min<std::size_t>(threads, count) &&
           claim_thread(threads)) {
      try {
        others.reserve(threads);
        others.push_back(start_on_another_core(help));
      } catch (const std::exception&) {
        // Shared servers limit threads and memory. Those that did start take all the work.
        --threads_at_work;
        threads = 1;
      }
    }
  } while (take_one());
  if (others.empty()) return;
  --threads_at_work;
  others.clear();
  ++threads_at_work;
}

}  // namespace

/// Runs the effects of tasks in order. The earliest unfinished task, called the head, runs its
/// effects at once, and later tasks queue theirs. When the head is done, its thread also runs the
/// queues of the finished tasks that follow, so a thread does not have to wait before it goes on.
class Schedule {
 public:
  explicit Schedule(std::size_t threads) : tasks_(tasks_ahead * threads) {}

  void run(std::size_t index, const std::function<void(std::size_t, OrderedSlot)>& work) {
    std::exception_ptr failure;
    try {
      wait_until([&] { return index < head_ + tasks_.size(); });
      work(index, OrderedSlot(*this, index));
    } catch (...) {
      failure = std::current_exception();
    }
    finish(index, failure);
  }

  /// If the task is the head, runs its queued effects and returns true. It first waits to become
  /// the head if `must` is set or its queue is full.
  bool catch_up(std::size_t index, bool must) {
    if (must || task(index).effects.size() >= max_queued_effects)
      wait_until([&] { return head_ == index; });
    if (head_ != index) return false;
    run_queue(task(index));
    return true;
  }

  void enqueue(std::size_t index, std::function<void()> effect) {
    task(index).effects.push_back(std::move(effect));
  }

  /// Throws the earliest exception of any task. Call this after the threads have ended.
  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

  [[nodiscard]] bool has_failed() const { return has_failed_; }

 private:
  static constexpr std::size_t tasks_ahead = 8;  // for each thread
  static constexpr std::size_t max_queued_effects = 64;

  /// Thrown to end a task that is waiting when an earlier task fails.
  struct Abandoned {};

  struct Task {
    std::vector<std::function<void()>> effects;
    std::exception_ptr failure;
    bool is_done = false;
  };

  Task& task(std::size_t index) { return tasks_[index % tasks_.size()]; }

  static void run_queue(Task& task) {
    for (const std::function<void()>& effect : std::exchange(task.effects, {})) effect();
  }

  template <class Condition>
  void wait_until(Condition condition) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return has_failed_ || condition(); });
    if (has_failed_) throw Abandoned();
  }

  void finish(std::size_t index, std::exception_ptr failure) {
    std::unique_lock lock(mutex_);
    if (has_failed_) return;
    task(index).failure = std::move(failure);
    task(index).is_done = true;
    if (head_ != index) return;
    while (!has_failed_ && task(head_).is_done) {
      Task& first = task(head_);
      lock.unlock();
      try {
        run_queue(first);
      } catch (...) {
        first.failure = std::current_exception();
      }
      lock.lock();
      first.is_done = false;
      failure_ = first.failure;
      has_failed_ = failure_ != nullptr;
      if (!has_failed_) ++head_;
      changed_.notify_all();
    }
  }

  std::vector<Task> tasks_;  // a ring that starts at the head
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<std::size_t> head_ = 0;
  std::atomic<bool> has_failed_ = false;
  std::exception_ptr failure_;
};

void OrderedSlot::then(std::function<void()> effect) const {
  if (schedule_ == nullptr || schedule_->catch_up(index_, false))
    effect();
  else
    schedule_->enqueue(index_, std::move(effect));
}

void OrderedSlot::pass(std::string_view text,
                       const std::function<void(std::string_view)>& write) const {
  if (schedule_ == nullptr || schedule_->catch_up(index_, false))
    write(text);
  else
    schedule_->enqueue(index_, [write, copy = std::string(text)] { write(copy); });
}

void OrderedSlot::wait() const {
  if (schedule_ != nullptr) schedule_->catch_up(index_, true);
}

void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  std::size_t failed_at = count;
  run_on_threads(count, threads, [&](std::size_t index) {
    try {
      work(index);
      return true;
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (index < failed_at) failure = std::current_exception();
      failed_at = std::min(failed_at, index);
      return false;
    }
  });
  if (failure) std::rethrow_exception(failure);
}

void parallel_in_slots(std::size_t count, unsigned threads,
                       const std::function<void(std::size_t, OrderedSlot)>& work) {
  if (threads == 1 || count == 1) {
    for (std::size_t index = 0; index < count; ++index) work(index, OrderedSlot());
    return;
  }
  Schedule schedule(std::min<std::size_t>(threads, count));
  run_on_threads(count, threads, [&](std::size_t index) {
    schedule.run(index, work);
    return !schedule.has_failed();
  });
  schedule.rethrow();
}

void parallel_in_order(std::size_t count, unsigned threads,
                       const std::function<void(std::size_t, std::string&)>& produce,
                       const std::function<void(std::string_view)>& consume) {
  parallel_in_slots(count, threads, [&](std::size_t index, OrderedSlot slot) {
    std::string text;
    produce(index, text);
    slot.pass(text, consume);
  });
}

}  // namespace graph
