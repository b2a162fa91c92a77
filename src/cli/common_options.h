#pragma once

#include <string>
#include <vector>

#include "cli/option_parser.h"
#include "driver/input_path.h"
#include "driver/read_options.h"
#include "driver/tools/tool.h"

// Each group of options is a struct that declares itself to a parser. A command's own struct holds
// the groups that it takes. An empty string stands for an option that was not given.
namespace graph {

/// The options that every command takes.
struct CommonOptions : ReadOptions {
  /// What a command reads. All but the first can select functions with -f.
  enum class Inputs : std::uint8_t {
    whole_program,
    functions_of_program,
    functions_of_files,
    functions_of_two_files,
    functions_of_logs,
  };

  Inputs inputs = Inputs::functions_of_files;
  std::vector<std::string> operands;        // the files, as the command line names them
  std::vector<InputPath> files;             // the inputs that those stand for
  std::vector<std::string> compiler_flags;  // the words after `--`
  unsigned max_errors = 100;
  bool json = false;
  bool quiet = false;

  void declare(OptionParser&, Inputs = Inputs::functions_of_files);

  /// The options for the tools that turn a file into text. `say` gets each line for the user.
  [[nodiscard]] ToolOptions tool_options(const ToolOptions::Listener& say) const;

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
