#pragma once

#include <string_view>

#include "support/interruption.h"

namespace graph {

/// Standard output, written in large pieces unless it is a terminal. The buffer is written
/// even if a signal ends the run, since people add prints to find out why a loop never ends. Only
/// one such object may exist at a time.
class BufferedOutput {
 public:
  BufferedOutput();
  BufferedOutput(const BufferedOutput&) = delete;
  BufferedOutput& operator=(const BufferedOutput&) = delete;
  ~BufferedOutput();

  /// Both throw Failure.
  void write(std::string_view text) const;
  static void flush();

 private:
  bool is_terminal_;
  OnInterruption flush_on_signal_;
};

}  // namespace graph
