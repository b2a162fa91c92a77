#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace graph {

// These may be nested. `threads` then counts for all of them together.

/// Calls `work` for each index below `count`. After an exception no new call starts, and the one
/// from the lowest index is rethrown, as it would be with one thread.
void parallel_for(std::size_t count, unsigned threads,
                  const std::function<void(std::size_t)>& work);

class Schedule;

/// A piece of work's place in a line. Through it, all that can be seen of the pieces happens in
/// their order, and one thing at a time. A piece that is far ahead has to wait, so that little is
/// held back.
class OrderedSlot {
 public:
  /// That of work which has the line to itself.
  OrderedSlot() = default;
  OrderedSlot(Schedule& schedule, std::size_t index) : schedule_(&schedule), index_(index) {}

  /// Has `effect` happen now, or once all earlier pieces are done. By then this one may have ended.
  void then(std::function<void()> effect) const;

  /// The same for writing, with a copy of the text only if it has to be held back.
  void pass(std::string_view text, const std::function<void(std::string_view)>& write) const;

  /// Returns when all earlier pieces are done.
  void wait() const;

 private:
  Schedule* schedule_ = nullptr;
  std::size_t index_ = 0;
};

/// As parallel_for, with a turn for each call. An exception waits for its turn too, and then no
/// effect of a later call happens.
void parallel_in_slots(std::size_t count, unsigned threads,
                       const std::function<void(std::size_t, OrderedSlot)>& work);

/// Has `produce` fill an empty string for each index, and hands the strings to `consume` in order.
void parallel_in_order(std::size_t count, unsigned threads,
                       const std::function<void(std::size_t, std::string&)>& produce,
                       const std::function<void(std::string_view)>& consume);

}  // namespace graph
