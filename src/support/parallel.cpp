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

/// In the whole process, so that loops within loops stay within one number of threads.
std::atomic<unsigned> threads_at_work = 1;

bool claim_thread(unsigned threads) {
  for (unsigned now = threads_at_work; now < threads;)
    if (threads_at_work.compare_exchange_weak(now, now + 1)) return true;
  return false;
}

/// Calls `work`, which must not throw, for each index until it returns false. Others join this
/// thread whenever there is room for them.
void share_out(std::size_t count, unsigned threads, const std::function<bool(std::size_t)>& work) {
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

/// The piece at the head of the line runs its own effects. When it is done, its thread also runs
/// those of the finished pieces that follow, so no thread has to wait for its turn.
class Schedule {
 public:
  explicit Schedule(std::size_t threads) : pieces_(pieces_ahead * threads) {}

  void run(std::size_t index, const std::function<void(std::size_t, OrderedSlot)>& work) {
    std::exception_ptr failure;
    try {
      wait_until([&] { return index < head_ + pieces_.size(); });
      work(index, OrderedSlot(*this, index));
    } catch (...) {
      failure = std::current_exception();
    }
    finish(index, failure);
  }

  /// Whether the piece is at the head, with nothing held back.
  bool catch_up(std::size_t index, bool must) {
    if (must || piece(index).effects.size() >= effects_held)
      wait_until([&] { return head_ == index; });
    if (head_ != index) return false;
    release(piece(index));
    return true;
  }

  void hold(std::size_t index, std::function<void()> effect) {
    piece(index).effects.push_back(std::move(effect));
  }

  /// To be called once the threads have ended.
  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

  [[nodiscard]] bool has_failed() const { return has_failed_; }

 private:
  static constexpr std::size_t pieces_ahead = 8;  // for each thread
  static constexpr std::size_t effects_held = 64;

  /// Ends a piece whose turn will never come.
  struct Abandoned {};

  struct Piece {
    std::vector<std::function<void()>> effects;
    std::exception_ptr failure;
    bool is_done = false;
  };

  Piece& piece(std::size_t index) { return pieces_[index % pieces_.size()]; }

  static void release(Piece& piece) {
    for (const std::function<void()>& effect : std::exchange(piece.effects, {})) effect();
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
    piece(index).failure = std::move(failure);
    piece(index).is_done = true;
    if (head_ != index) return;
    while (!has_failed_ && piece(head_).is_done) {
      Piece& first = piece(head_);
      lock.unlock();
      try {
        release(first);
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

  std::vector<Piece> pieces_;  // a ring that starts at the head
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
    schedule_->hold(index_, std::move(effect));
}

void OrderedSlot::pass(std::string_view text,
                       const std::function<void(std::string_view)>& write) const {
  if (schedule_ == nullptr || schedule_->catch_up(index_, false))
    write(text);
  else
    schedule_->hold(index_, [write, copy = std::string(text)] { write(copy); });
}

void OrderedSlot::wait() const {
  if (schedule_ != nullptr) schedule_->catch_up(index_, true);
}

void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  std::size_t failed_at = count;
  share_out(count, threads, [&](std::size_t index) {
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
  share_out(count, threads, [&](std::size_t index) {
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
