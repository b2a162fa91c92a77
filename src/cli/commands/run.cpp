// graph run
#include "bril/run/machine.h"
#include "cli/commands.h"
#include "cli/programs/buffered_output.h"
#include "cli/programs/program_file.h"
#include "cli/programs/trap_report.h"
#include "support/failure.h"
#include "support/text.h"

namespace graph {
namespace {

struct RunOptions {
  bool profile = false;
  unsigned stack_megabytes = bril::default_stack_megabytes;
  std::vector<std::string> arguments;  // for the program's @main
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_flag("-p,--profile", profile, "Count the instructions, on standard error");
    parser.add_number(
        "--max-stack", stack_megabytes, 1, 1'000'000,
        fmt::format("Give the stack N megabytes, each for at most 4000 calls (default {})",
                    stack_megabytes));
    common.declare_library_folders(parser);
    common.declare(parser, CommonOptions::Inputs::whole_program);
    parser.add_trailing_words(arguments);
  }
};

bool report_imports(const bril::Library& library, const RunOptions& options, Console& console) {
  for (const bril::Unit& unit : library.units())
    console.report(unit.source, unit.syntax_faults, options.common);
  if (console.status() != Status::success) return false;
  for (const bril::Unit& unit : library.units())
    console.report(unit.source, unit.import_faults, options.common, Status::failure);
  return console.status() == Status::success;
}

const bril::Callee& find_main(const bril::Unit& unit) {
  const auto main = unit.callees.find("main");
  if (unit.source.text().empty()) throw Failure(quote(unit.source.name()) + " is empty");
  if (main == unit.callees.end()) throw Failure(quote(unit.source.name()) + " has no @main to run");
  if (main->second.is_repeated) throw Failure(quote(unit.source.name()) + " defines @main twice");
  return main->second;
}

[[noreturn]] void refuse_count(const bril::Function& main, const std::vector<std::string>& words) {
  std::string list;
  for (const bril::Field& parameter : main.parameters)
    list += fmt::format("{}{}: {}", list.empty() ? " (" : ", ", parameter.name.text,
                        parameter.type.text);
  const bool has_option = std::any_of(words.begin(), words.end(), [](const std::string& word) {
    return word == "-p" || word == "-L" || word.starts_with("--max-stack");
  });
  throw Failure(fmt::format("@main takes {}{}, not {}{}",
                            counted(main.parameters.size(), "argument"),
                            list.empty() ? "" : list + ")", words.size(),
                            has_option ? "; graph's own options go before the file" : ""));
}

std::vector<bril::Value> read_arguments(const bril::Function& main,
                                        const std::vector<std::string>& words) {
  if (words.size() != main.parameters.size()) refuse_count(main, words);
  std::vector<bril::Value> values;
  for (const bril::Field& parameter : main.parameters) {
    const std::string& word = words[values.size()];
    const bril::Tags type = bril::tags_of(parameter.type.text);
    const std::optional<bril::Value> value = bril::parse_argument(word, type);
    if (!value)
      throw Failure(fmt::format("@main's parameter {} needs {}, not {}", quote(parameter.name.text),
                                type == bril::tag_bool  ? "true or false"
                                : type == bril::tag_int ? "an int of 64 bits"
                                                        : bril::describe(type),
                                quote(word)));
    values.push_back(*value);
  }
  return values;
}

void run_run(const RunOptions& options, Console& console) {
  const std::optional<ProgramFile> file = load_program(options.common, console);
  if (!file) return;
  const bril::Library library(file->source, file->program, options.common.library_folders);
  if (!report_imports(library, options, console)) return;
  const bril::Callee& main = find_main(library.units().front());
  const std::vector<bril::Value> arguments = read_arguments(*main.function, options.arguments);

  const bril::Code code = bril::decode(main);
  const BufferedOutput output;
  const bril::Outcome outcome = bril::execute(
      code, arguments, [&](std::string_view line) { output.write(line); }, options.stack_megabytes);
  BufferedOutput::flush();
  if (outcome.trap) return report_trap(code, *outcome.trap, options.common, console);
  if (options.profile) Console::say(fmt::format("total_dyn_inst: {}", outcome.instructions));
}

}  // namespace

Action run_command(OptionParser& parser) { return make_action(parser, run_run); }

}  // namespace graph
