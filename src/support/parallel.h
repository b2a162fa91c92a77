#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace graph {

// These loops may be nested. `threads` then limits all of the loops together.

/// Calls `work` for each index below `count`. After an exception no new call starts, and the
/// exception from the lowest index is rethrown, as it would be with one thread.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& work);

class Schedule;

/// A task's place in the order of the output. Tasks finish in any order, but their effects, such as
/// printing, must keep the order of the input. So a task hands each effect to its slot, and the
/// effects run in the tasks' order, one at a time. A task that is far ahead of the others waits,
/// which bounds the memory that queued effects take.
class OrderedSlot {
 public:
  /// The slot of a task that runs alone, whose effects therefore run at once.
  OrderedSlot() = default;
  OrderedSlot(Schedule& schedule, std::size_t index) : schedule_(&schedule), index_(index) {}

  /// Runs `effect` now if all earlier tasks are done, and otherwise queues it. A queued effect may
  /// run after its task has ended, so it must not refer to the task's local variables.
  void then(std::function<void()> effect) const;

  /// Calls `write(text)` as then() would, but copies the text only if the call has to be queued.
  void pass(std::string_view text, const std::function<void(std::string_view)>& write) const;

  /// Returns when all earlier tasks are done.
  void wait() const;

 private:
  Schedule* schedule_ = nullptr;
  std::size_t index_ = 0;
};

/// Works as parallel_for does, and gives each call an OrderedSlot. If a call throws, the effects of
/// the earlier calls still run, and those of the later calls do not.
void parallel_in_slots(std::size_t count, unsigned threads,
                       const std::function<void(std::size_t, OrderedSlot)>& work);

/// Has `produce` fill an empty string for each index, and hands the strings to `consume` in order.
void parallel_in_order(std::size_t count, unsigned threads,
                       const std::function<void(std::size_t, std::string&)>& produce,
                       const std::function<void(std::string_view)>& consume);

}  // namespace graph
