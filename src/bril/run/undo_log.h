#pragma once

#include <cstdint>
#include <vector>

#include "bril/run/frame.h"

namespace graph::bril {

/// The values that speculation has overwritten, for a failed `guard` to put back. A variable is
/// saved at its first write in each level of speculation, so the variables that stay as they are
/// cost nothing. No call is allowed during speculation, so all values are of one frame.
class UndoLog {
 public:
  [[nodiscard]] bool is_active() const { return !level_starts_.empty(); }

  /// The number of levels and saved values together.
  [[nodiscard]] std::size_t size() const { return level_starts_.size() + entries_.size(); }

  /// Starts a level, in which writes to the first `slots` slots can be undone.
  void begin(Slot slots);

  /// Must be called before each write while a level is active.
  void save(Frame frame, Slot slot) {
    if (slot >= slots_ || latest_[slot] > level_starts_.back()) return;
    entries_.push_back({frame.get(slot), slot, latest_[slot]});
    latest_[slot] = static_cast<Count>(entries_.size());
  }

  /// Ends the innermost level, whose writes now count as those of the level around it.
  void commit();

  /// Ends the innermost level, and undoes its writes.
  void roll_back(Frame);

 private:
  /// A number of entries. As a link it names the last of that many, so 0 names none.
  using Count = std::uint32_t;

  struct Entry {
    Value value;
    Slot slot;
    Count previous;  // the entry before this one that has the same slot
  };

  void drop_repeated_entries();

  std::vector<Entry> entries_;
  std::vector<Count> level_starts_;
  std::vector<Count> latest_;  // each slot's last entry
  Slot slots_ = 0;
};

}  // namespace graph::bril
