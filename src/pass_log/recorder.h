#pragma once

#include "pass_log/history.h"
#include "pass_log/loop_change_detector.h"
#include "pass_log/side_effects.h"

namespace graph::pass_log {

/// When a dump was made, and what kind of log holds it.
struct DumpContext {
  const Banner& banner;
  const SideEffects& side_effects;
  bool lists_only_changes;
  bool follows_whole_module;  // If so, a function that is new was made by this pass.
  bool is_bystander;  // The pass ran on another function, so it cannot have changed this one.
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
  /// A pass ran on the function, and the log does not say what it did.
  void add_filtered_pass() { history_.is_cut_off = !history_.steps.empty(); }

  [[nodiscard]] History& history() { return history_; }

 private:
  /// What is known of the loop dumps since the last dump of the whole function.
  struct LoopDumps {
    std::string last_text;  // as the log has it
    Excerpt last;           // as a function
    std::string first_pass;
    std::string earlier_pass;  // the pass that was running when the first loop was dumped
    PassList suspects;         // the passes that may have changed a loop
  };

  [[nodiscard]] std::string take_credited_pass(const DumpContext&);
  [[nodiscard]] bool ends_in_part() const;
  [[nodiscard]] std::string header() const;
  [[nodiscard]] LoopChangeDetector::Evidence evidence_on_loop(const DumpContext&,
                                                              bool follows_its_pass) const;
  [[nodiscard]] Step step_for_function(std::string credited, const Excerpt&, const Snapshot&,
                                       const DumpContext&);
  [[nodiscard]] bool note_loop_count(const Snapshot&, const DumpContext&);
  [[nodiscard]] bool may_be_namesake(const Snapshot&, const DumpContext&) const;
  void credit_bystander(Step&, const DumpContext&);
  void complete_loop_step(Step&);
  void add_step(Step);

  History history_;
  bool keeps_every_text_;
  std::string running_;  // the pass of the last "before" dump, until an "after" dump
  std::size_t last_whole_ = SIZE_MAX;
  std::size_t last_dump_time_ = 0;  // of the whole function
  Hash fingerprint_ = 0;            // of the last whole step
  Hash callees_ = 0;                // of that step
  std::size_t loop_count_ = 0;      // of that step, in a log that may hide deletions
  std::string first_pass_;          // of the first whole dump
  bool has_idle_dumps_ = false;     // The log dumps the function after passes that do nothing too.
  bool has_unlogged_work_ = false;  // The function has changed when no pass in the log ran on it.
  LoopDumps loops_;
  LoopChangeDetector loop_changes_;
};

}  // namespace graph::pass_log
