#pragma once

#include <algorithm>
#include <string_view>

#include "cli/common_options.h"
#include "support/diagnostics.h"
#include "support/source.h"

namespace graph {

enum class Status : int { success = 0, faulty_input = 1, different = 1, failure = 2 };

/// The two output streams, and the exit status that follows from what was said on them.
class Console {
 public:
  Console();

  /// Prints a result on standard output. Throws Failure.
  static void print(std::string_view text);

  /// Prints a line on standard error.
  static void say(std::string_view line);

  void note(std::string_view place, std::string_view message) const;

  /// Reports a usage error or an I/O failure.
  void fail(std::string_view message);

  void fail_for_each(const std::vector<std::string>& messages) {
    for (const std::string& message : messages) fail(message);
  }

  /// Reports a failure and exits, without unwinding the stack or allocating, so that a signal
  /// handler can call it. `line` is written as it is.
  [[noreturn]] static void fail_at_once(std::string_view line);

  /// Has --json print faults on standard output, for a command that has no other result.
  void treat_faults_as_results() { faults_are_results_ = true; }

  /// Shows how far a long job is, on a terminal only.
  void show_progress(std::string_view text) const;
  void clear_progress() const;

  /// Prints the faults of one input, which must be in source order.
  void report(const Source&, const Diagnostics&, const CommonOptions&,
              Status after_errors = Status::faulty_input);

  void raise_status(Status status) { status_ = std::max(status_, status); }

  [[nodiscard]] bool colours_results() const { return colours_results_; }

  /// Whether the user's locale has UTF-8 as its encoding.
  [[nodiscard]] static bool has_unicode();

  [[nodiscard]] Status status() const { return status_; }

 private:
  bool is_terminal_;
  bool colour_;
  bool colours_results_;
  bool faults_are_results_ = false;
  Status status_ = Status::success;
};

}  // namespace graph
