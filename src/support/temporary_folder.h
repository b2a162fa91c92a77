#pragma once

#include <string>
#include <string_view>

#include "support/interruption.h"

namespace graph {

/// A new folder under TMPDIR that only the user can enter. It is removed with all that it holds,
/// also if a signal ends the run.
class TemporaryFolder {
 public:
  /// Throws Failure.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() { remove(); }

  /// An absolute path.
  [[nodiscard]] const std::string& path() const { return path_; }

  [[nodiscard]] std::string path_of(std::string_view name) const {
    return path_ + "/" + std::string(name);
  }

 private:
  void remove() const;

  std::string path_;
  OnInterruption cleanup_{[this] { remove(); }};
};

}  // namespace graph
