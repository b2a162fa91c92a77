#pragma once

#include "pass_log/history.h"
#include "pass_log/loop_change_detector.h"

namespace graph::pass_log {

/// When a dump was made, and what kind of log holds it.
struct DumpContext {
  const std::string& file;
  const Banner& banner;
  bool lists_only_changes;
  bool follows_whole_module;  // If so, a function that is new was made by this pass.
};

/// Turns the dumps of one function into its history.
class Recorder {
 public:
  Recorder(History history, bool keeps_every_text)
      : history_(std::move(history)), keeps_every_text_(keeps_every_text) {}

  void add_function(const Excerpt&, const DumpContext&);
  /// Returns false if the dump turns out to be cut short.
  [[nodiscard]] bool add_loop(const Excerpt&, const DumpContext&);
  void add_loop_deletion(const DumpContext&);

  [[nodiscard]] History& history() { return history_; }

 private:
  [[nodiscard]] std::string take_credited_pass(const DumpContext&);
  [[nodiscard]] bool ends_in_part() const;
  [[nodiscard]] std::string header() const;
  void add_step(Step);

  History history_;
  bool keeps_every_text_;
  std::string running_;  // the pass of the last "before" dump, until an "after" dump
  std::size_t last_whole_ = SIZE_MAX;
  Hash fingerprint_ = 0;  // of the last whole step

  // These describe the loop dumps since the last whole step.
  std::string last_loop_;
  std::string first_loop_pass_;
  std::string before_loops_;  // the pass that was running when the first loop was dumped
  LoopChangeDetector loop_changes_;
};

}  // namespace graph::pass_log
