#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "cli/arguments.h"

namespace graph::fuzz {

struct Result {
  Status status;
  std::string out;  // standard output, and then the files that were written
  std::string err;
};

/// Runs graph's commands inside this process, on one thread. Only a Failure is caught, so what
/// `main` would call an internal error escapes.
class Workbench {
 public:
  /// Keeps its files in a folder that it makes, and removes at the end.
  explicit Workbench(std::filesystem::path folder);
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;
  ~Workbench();

  void put(const std::string& name, std::string_view text) const;

  /// Spaces separate the words of a command, and `~` is a space within one. A word that starts with
  /// `$` names a file of this folder; what is written under `$out` becomes part of the result.
  [[nodiscard]] Result run(const std::string& command);

 private:
  const Action& action_for(const std::string& command);
  [[nodiscard]] std::string take_files() const;

  std::filesystem::path folder_;
  std::map<std::string, Action> actions_;  // parsing a command line takes longer than running it
};

}  // namespace graph::fuzz
