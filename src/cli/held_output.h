#pragma once

#include <string_view>

#include "support/interruption.h"

namespace graph {

/// Standard output, written in large pieces unless it is a terminal. What is held back is written
/// even if a signal ends the run, since people add prints to find out why a loop never ends. There
/// can be only one at a time.
class HeldOutput {
 public:
  HeldOutput();
  HeldOutput(const HeldOutput&) = delete;
  HeldOutput& operator=(const HeldOutput&) = delete;
  ~HeldOutput();

  /// Both throw Failure.
  void write(std::string_view text) const;
  static void flush();

 private:
  bool is_terminal_;
  OnInterruption last_words_;
};

}  // namespace graph
