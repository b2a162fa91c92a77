#pragma once

#include <cstddef>
#include <functional>

#include "cli/console.h"
#include "driver/input.h"
#include "support/parallel.h"

namespace graph {

/// An input that is one of the files on the command line.
struct InputFile : Input {
  std::size_t position;  // among those files

  /// Several files may be in use at once, so any change to what they share goes through this slot.
  OrderedSlot slot;
};

using UseInput = std::function<void(InputFile&)>;

/// Has the driver read the files of the command line, and reports their faults.
class Reader {
 public:
  Reader(const CommonOptions&, Parts, Console&, Status after_errors = Status::faulty_input);

  /// Hands a file to `use`, and then reports its faults. A file that cannot be read is only
  /// reported.
  void read(std::size_t position, const UseInput& use, OrderedSlot);

  /// The same for a command that takes two files, and uses them together.
  void read_pair(const std::function<void(Input&, Input&)>& use);

  /// Reports the patterns of -f that matched in no file.
  void finish();

 private:
  std::optional<Source> load(const InputPath&, OrderedSlot);
  void report_faults(InputFile&);
  void report_doubts(const InputFile&);

  const CommonOptions& options_;
  Parts parts_;
  Console& console_;
  Status after_errors_;
  Selection selection_;
};

/// Reads each file with a Reader. Small files are read in parallel, and a large file is read alone
/// with all the threads.
void for_each_input(const CommonOptions&, Parts, Console&, const UseInput& use,
                    Status after_errors = Status::faulty_input);

}  // namespace graph
