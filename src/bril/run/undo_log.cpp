#include "bril/run/undo_log.h"

#include <span>

namespace graph::bril {

void UndoLog::begin(Slot slots) {
  slots_ = slots;
  if (latest_.size() < slots) latest_.resize(slots);
  level_starts_.push_back(static_cast<Count>(entries_.size()));
}

void UndoLog::commit() {
  level_starts_.pop_back();
  if (!is_active()) {
    for (const Entry& entry : entries_) latest_[entry.slot] = 0;
    entries_.clear();
  } else if (entries_.size() - level_starts_.back() > 2 * std::size_t{slots_}) {
    // At least half of the level's entries are now repeats, which pays for the search.
    drop_repeated_entries();
  }
}

/// A level needs only the oldest value of each slot, but it inherits one from each inner level.
void UndoLog::drop_repeated_entries() {
  const Count start = level_starts_.back();
  Count kept = start;
  for (const Entry& entry : std::span(entries_).subspan(start)) {
    if (entry.previous > start) continue;
    entries_[kept++] = entry;
    latest_[entry.slot] = kept;
  }
  entries_.resize(kept);
}

void UndoLog::roll_back(Frame frame) {
  for (; entries_.size() > level_starts_.back(); entries_.pop_back()) {
    const Entry& entry = entries_.back();
    frame.set(entry.slot, entry.value);
    latest_[entry.slot] = entry.previous;
  }
  level_starts_.pop_back();
}

}  // namespace graph::bril
