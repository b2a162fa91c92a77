#pragma once

#include <string>
#include <vector>

#include "cli/option_parser.h"
#include "driver/read_options.h"

// Each group of options is a struct that declares itself to a parser. A command's own struct holds
// the groups that it takes. An empty string stands for an option that was not given.
namespace graph {

/// The options that every command takes.
struct CommonOptions : ReadOptions {
  /// What a command reads. The last two can select functions with -f.
  enum class Inputs : std::uint8_t { whole_program, functions_of_program, functions_of_files };

  std::vector<std::string> files;
  unsigned max_errors = 100;
  bool json = false;
  bool quiet = false;

  void declare(OptionParser&, Inputs = Inputs::functions_of_files);

  /// Declares -L, for the commands that follow Bril's imports.
  void declare_library_folders(OptionParser&);
};

/// The options that say which file to write, and whether it may replace another.
struct OutputOptions {
  std::string path;  // -o
  bool force = false;

  void declare_path(OptionParser&, const std::string& help);
  void declare_force(OptionParser&);

  /// Whether -o names a file, and not standard output.
  [[nodiscard]] bool names_file() const { return !path.empty() && path != "-"; }
};

}  // namespace graph
