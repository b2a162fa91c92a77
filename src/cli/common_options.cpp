#include "cli/common_options.h"

#include <fmt/core.h>

#include "driver/languages.h"
#include "driver/tools/compilers.h"
#include "support/cores.h"
#include "support/text.h"

namespace graph {
namespace {

constexpr unsigned most_threads = 1024;

void declare_files(OptionParser& parser, std::vector<std::string>& files, bool is_one_program) {
  const std::string help =
      is_one_program
          ? "The program; - is standard input"
          : "An input; - is standard input. After C, C++ or Rust, '-- FLAGS' goes to the compiler";
  parser.add_list({"FILE", "", help}, files);
  parser.add_check([&parser, &files, is_one_program]() -> std::string {
    if (files.empty()) return "no input; name a file, or - for standard input";
    if (!is_one_program || files.size() == 1) return "";
    return fmt::format("'{}' takes one file, and {} is a second", parser.command_name(),
                       quote(files[1]));
  });
}

}  // namespace

void CommonOptions::declare(OptionParser& parser, Inputs kind) {
  inputs = kind;
  const bool is_one_program =
      inputs == Inputs::whole_program || inputs == Inputs::functions_of_program;
  declare_files(parser, operands, is_one_program);
  if (!is_one_program) parser.add_passed_words(compiler_flags, is_source_code);
  if (inputs != Inputs::whole_program)
    parser.add_list(
        {"-f,--function", "PATTERN", "Only these functions: a name or a glob, raw or demangled"},
        patterns);
  parser.add_flag("--json", json, "Rows and diagnostics as JSON Lines");
  parser.add_choice("--from", language, names_in(languages()), "The input's language");
  parser.add_number("--max-errors", max_errors, 0, 999'999'999,
                    "Show N errors a file at most; 0 is all (default: 100)");
  threads = available_cores();
  parser.add_number("-j,--jobs", threads, 1, most_threads,
                    "Threads (default: the cores available)");
  parser.add_flag("-q,--quiet", quiet, "No closing line, and no compiler's command");
}

ToolOptions CommonOptions::tool_options(const ToolOptions::Listener& say) const {
  ToolOptions options{compiler_flags, language, inputs == Inputs::functions_of_two_files};
  if (!quiet) options.on_command = say;
  options.on_message = say;
  return options;
}

void CommonOptions::declare_library_folders(OptionParser& parser) {
  parser.add_list({"-L,--library", "DIR", "Seek Bril's imports here too"}, library_folders);
}

void OutputOptions::declare_path(OptionParser& parser, const std::string& help) {
  parser.add_value({.names = "-o,--output", .value = "FILE", .help = help, .check = check_path},
                   path);
}

void OutputOptions::declare_force(OptionParser& parser) {
  parser.add_flag("--force", force, "Replace a file that graph would otherwise keep");
}

}  // namespace graph
