#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/descriptor.h"
#include "support/interruption.h"

namespace graph {

/// Two paths have the same identity if they reach the same file, even through links.
using FileIdentity = std::pair<dev_t, ino_t>;

/// Empty unless the path, where "-" is standard input, leads to a regular file.
[[nodiscard]] std::optional<FileIdentity> identify(const std::string& path);

/// Whether the path leads to a regular file that its permissions protect. The permissions
/// are respected for the superuser too, although the system would let the superuser write.
[[nodiscard]] bool is_read_only(const std::string& path);

/// The paths of the entries whose names start with `prefix`, in sorted order. A folder that cannot
/// be read has none.
[[nodiscard]] std::vector<std::string> list_folder(const std::string& folder,
                                                   std::string_view prefix = "");

/// Makes a directory and its parents. Throws Failure.
void make_directories(const std::string& path);

/// Throws Failure, with `name` in the message, unless every byte is written.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// A file that takes its name only on commit(), so that a failed run leaves no half of a result.
/// Until then it is a hidden temporary file, which only a crash or SIGKILL leaves behind.
class OutputFile {
 public:
  /// What to do if the path is a link, a pipe or a device. A path that the user gave, such as
  /// /dev/null, is written through, and a regular file behind a link is then replaced as a whole.
  /// A path that graph chose is replaced, so that a link cannot lead out of the directory.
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
  void open_temporary(mode_t mode);
  void remove_temporary() const;

  std::string path_;
  std::string target_;     // the final name: the path, or where its links lead
  std::string temporary_;  // empty when writing to a pipe or a device, and once committed
  Descriptor file_;
  OnInterruption cleanup_{[this] { remove_temporary(); }};
};

}  // namespace graph
