#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "ast/reading.h"
#include "passes/flow.h"
#include "support/parallel.h"

namespace graph {

/// One file of the command line, read, with the functions that -f selects.
class Input {
 public:
  Input(std::size_t position, const Source& source, Reading reading,
        std::vector<FunctionId> selected, OrderedSlot slot = {});

  /// Its place among the files of the command line.
  [[nodiscard]] std::size_t position() const { return position_; }
  /// Several inputs may be in use at once, so all that they share is changed through this.
  [[nodiscard]] OrderedSlot slot() const { return slot_; }
  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const Module& module() const { return reading_.module; }
  [[nodiscard]] const std::vector<FunctionId>& selected() const { return selected_; }

  void select(std::vector<FunctionId> functions) { selected_ = std::move(functions); }

  /// Empty unless the input leaves something about a selected function in doubt.
  [[nodiscard]] std::string_view note_on_doubts() const;

  /// Runs the flow passes, and keeps their faults for the report. Threads may each examine
  /// different functions at once.
  Flow examine(FunctionId);

  /// The reader's and the passes' faults in a function that has been examined, in source order.
  [[nodiscard]] Diagnostics& faults(FunctionId id) { return *faults_[id]; }

  /// The faults of the selected functions and those outside any function, placed in the source and
  /// in its order.
  [[nodiscard]] Diagnostics all_faults(unsigned threads);

 private:
  std::size_t position_;
  OrderedSlot slot_;
  const Source& source_;
  Reading reading_;
  std::vector<FunctionId> selected_;
  IdVector<FunctionId, std::optional<Diagnostics>> faults_;
};

}  // namespace graph
