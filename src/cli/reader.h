#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "cli/console.h"
#include "driver/input.h"
#include "driver/selection.h"

namespace graph {

/// Reads the files of the command line.
class Reader {
 public:
  Reader(const Options&, Depth, Console&, Status after_errors = Status::faulty_input);

  /// Hands one to `use`, and then reports its faults. One that cannot be read is only reported.
  void read(std::size_t position, const std::function<void(Input&)>& use, OrderedSlot = {});

  /// Reports the patterns of -f that matched in no file.
  void finish();

 private:
  std::shared_ptr<Source> load(std::size_t position, OrderedSlot);
  [[nodiscard]] Reading parse(Source&) const;
  void report(const std::shared_ptr<const Source>&, Diagnostics, OrderedSlot);

  const Options& options_;
  Depth depth_;
  Console& console_;
  Status after_errors_;
  Selection selection_;
};

/// Has a Reader read each file. Small files go side by side, and a large one has all the threads.
void for_each_input(const Options&, Depth, Console&, const std::function<void(Input&)>& use);

}  // namespace graph
