#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "support/descriptor.h"
#include "support/interruption.h"

namespace graph {

/// Equal for two paths that reach the same file, through links or not.
using FileIdentity = std::pair<dev_t, ino_t>;

/// Empty unless the path, where "-" is standard input, leads to a regular file.
[[nodiscard]] std::optional<FileIdentity> identify(const std::string& path);

/// Whether the path leads to a regular file that its permissions protect. They count for the
/// superuser too, whom the system would let write.
[[nodiscard]] bool is_read_only(const std::string& path);

/// Makes a directory and its parents. Throws Failure.
void make_directories(const std::string& path);

/// Throws Failure, with `name` in the message, unless every byte is written.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// A file that takes its name only on commit(), so that a failed run leaves no half of a result.
/// Until then it is a hidden draft, which only a crash or SIGKILL leaves behind.
class OutputFile {
 public:
  /// What to do where the path is a link, a pipe or a device. The user who names /dev/null means
  /// it; a link that happens to bear a function's name must not lead out of the directory. A file
  /// behind a link is replaced whole like any other.
  enum class IfSpecial { write_through, replace };

  OutputFile(std::string path, IfSpecial if_special);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes) { write_all(file_.get(), bytes, path_); }

  /// Waits until the bytes are on the disk.
  void sync();
  void commit();

 private:
  void open_draft(mode_t mode);
  void remove_draft() const;

  std::string path_;
  std::string target_;  // what the draft will be called: the path, or where its links lead
  std::string draft_;   // empty when writing to a pipe or a device, and once committed
  Descriptor file_;
  OnInterruption tidying_{[this] { remove_draft(); }};
};

}  // namespace graph
