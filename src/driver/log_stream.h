#pragma once

#include <optional>
#include <string>

#include "driver/tools/compilers.h"
#include "support/process.h"

namespace graph {

/// The bytes of a log of passes, which may be too many to hold. They come from a file, from the
/// program that unpacks it, or from a compiler at work. All functions may throw Failure.
class LogStream {
 public:
  /// "-" is standard input.
  LogStream(const std::string& path, const ToolOptions&);
  explicit LogStream(const CompilerRun&);

  [[nodiscard]] const std::string& name() const { return name_; }

  /// Whether a compiler's messages for the user are mixed in with the log.
  [[nodiscard]] bool has_messages() const { return has_messages_; }

  /// Works as a ByteStream does.
  [[nodiscard]] std::size_t read(std::span<char> buffer);

  /// Throws if the program that wrote the log has failed. Call it once all of the log is read.
  void finish();

 private:
  std::string name_;
  const ToolOptions& options_;
  bool has_messages_ = false;
  ByteStream file_;
  std::optional<Process> process_;
};

}  // namespace graph
