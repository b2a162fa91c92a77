#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "ast/reading.h"
#include "driver/read_options.h"
#include "driver/selection.h"
#include "passes/flow.h"
#include "support/source.h"

namespace graph {

/// A text that has been read: its module, the selected functions and their faults.
class Input {
 public:
  Input(std::shared_ptr<const Source>, Reading, const ReadOptions&);

  [[nodiscard]] const Source& source() const { return *source_; }

  /// Keeps the text alive for a caller that will print diagnostics after the module is gone.
  [[nodiscard]] std::shared_ptr<const Source> shared_source() const { return source_; }

  [[nodiscard]] const Module& module() const { return reading_.module; }

  /// Whether the reader gave up on the whole text, as it does on a binary file.
  [[nodiscard]] bool is_refused() const;

  /// Throws Failure for machine IR. For the commands that need variables or the arguments of calls.
  void refuse_machine_code() const;

  /// The functions that the patterns select, in source order.
  [[nodiscard]] const std::vector<FunctionId>& selected() const { return selected_; }

  /// Records which of the patterns have matched.
  [[nodiscard]] const Selection& selection() const { return selection_; }

  void select(std::vector<FunctionId> functions) { selected_ = std::move(functions); }

  /// Empty unless the input leaves something about a selected function in doubt.
  [[nodiscard]] std::string_view note_on_doubts() const;

  /// Runs the flow passes on a function, and keeps their faults. Several threads may examine
  /// different functions at once.
  Flow examine(FunctionId);

  /// The reader's and the passes' faults in a function that has been examined, in source order.
  [[nodiscard]] Diagnostics& faults(FunctionId id) { return *faults_[id]; }

  /// Those faults, and with Part::fault_marks the errors against the language's
  /// rules too. Each message then gives its line. A function may be pasted without the rest of its
  /// module, so a name that is missing there is no error here.
  [[nodiscard]] Diagnostics marked_faults(FunctionId) const;

  /// With Part::fault_marks, a sentence on the errors that lie outside all functions; else nothing.
  [[nodiscard]] const std::string& note_on_outer_violations() const { return outer_note_; }

  /// The faults of the selected functions and those outside any function, in source order. Their
  /// spans point into source(). Any selected function that has not been examined is examined now.
  [[nodiscard]] Diagnostics all_faults(unsigned threads = 1);

 private:
  /// Few inputs have a fault to mark, and finding the lines of a large one takes time.
  struct LazyLines {
    std::once_flag is_made;
    std::optional<Lines> lines;
  };

  [[nodiscard]] std::uint32_t line_of(Span) const;
  [[nodiscard]] bool is_in_function(Span) const;
  [[nodiscard]] std::string describe_outer_violations() const;

  std::shared_ptr<const Source> source_;
  Reading reading_;
  Selection selection_;
  std::vector<FunctionId> selected_;
  IdVector<FunctionId, std::optional<Diagnostics>> faults_;
  std::unique_ptr<LazyLines> lines_ = std::make_unique<LazyLines>();
  std::string outer_note_;
};

}  // namespace graph
