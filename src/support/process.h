#pragma once

#include <sys/types.h>

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/byte_stream.h"
#include "support/descriptor.h"
#include "support/failure.h"
#include "support/interruption.h"

namespace graph {

/// How to start a program. No shell is involved.
struct Invocation {
  /// Where the program's standard error goes. With `as_output`, its standard output is dropped.
  enum class Errors : std::uint8_t { shared, collected, as_output };

  std::vector<std::string> words;  // The first is a path, or the name of a program on PATH.
  ByteStream input = {};           // Without one, the program's standard input is empty.
  Errors errors = Errors::collected;
  std::string directory = {};  // where it runs, if not in the current directory
  bool has_children = false;   // It then gets a process group, so that they can be ended with it.
};

/// There is no such program.
class MissingProgram : public Failure {
 public:
  using Failure::Failure;
};

/// A program has exited with a status other than 0.
class FailedProgram : public Failure {
 public:
  FailedProgram(const std::string& message, int exit_status)
      : Failure(message), status(exit_status) {}

  int status;
};

/// A running program, whose output is read as a stream. It is killed if this object is destroyed
/// before the program has ended, or if a signal ends graph. All functions may throw Failure.
class Process {
 public:
  explicit Process(Invocation);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Works as a ByteStream does, and meanwhile feeds the program its input.
  [[nodiscard]] std::size_t read(std::span<char> buffer);

  /// Waits for the program, once all of its output is read. Throws unless it has succeeded.
  void finish();

  /// What the program has written to standard error so far, with Errors::collected.
  [[nodiscard]] const std::string& messages() const { return messages_; }

 private:
  struct Pipe {
    Pipe();

    Descriptor reading;
    Descriptor writing;
  };

  void start();
  void feed();
  void collect_messages();
  void kill() const;

  Invocation invocation_;
  Pipe input_;
  Pipe output_;  // A file would not do: on a full disk, `dot` loses output and yet succeeds.
  Pipe errors_;
  std::string unsent_;
  std::string messages_;
  std::atomic<pid_t> child_ = 0;
  OnInterruption cleanup_{[this] { kill(); }};
};

/// The value of an environment variable, which is empty if it is not set.
[[nodiscard]] std::string_view environment(const char* name);

/// Runs a program from PATH and returns its standard output; its standard error is ours. Empty if
/// there is no such program. Throws Failure if it fails.
[[nodiscard]] std::optional<std::string> run_filter(std::vector<std::string> command,
                                                    std::string_view input);

}  // namespace graph
