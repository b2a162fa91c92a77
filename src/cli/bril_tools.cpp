#include "cli/bril_tools.h"

#include <map>

#include "bril/json/print.h"
#include "bril/parse.h"
#include "bril/read.h"
#include "bril/text/print.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/program_file.h"
#include "cli/selection.h"
#include "support/failure.h"

namespace graph {
namespace {

using Arguments = std::vector<std::string>;

bool take_flag(Arguments& arguments, std::string_view flag) {
  return std::erase(arguments, flag) > 0;
}

Options reading(std::string file, std::string language) {
  Options options;
  options.files = {std::move(file)};
  options.language = std::move(language);
  return options;
}

void brili(Arguments& arguments, Console& console) {
  Options options = reading("-", "bril");
  options.profile = take_flag(arguments, "-p");
  options.arguments = arguments;
  run_run(options, console);
}

void bril2json(Arguments& arguments, Console& console) {
  Options options = reading("-", "bril");
  options.form = "json";
  options.positions = take_flag(arguments, "-p");
  run_convert(options, console);
}

/// People compare this tool's output with saved copies, so unlike `convert` it renames nothing.
void bril2txt(Arguments&, Console& console) {
  const Options options = reading("-", "bril");
  std::optional<ProgramFile> file = load_program(options, console);
  if (!file) return;
  Diagnostics losses;
  bril::fit_keys_for_text(file->program, losses);
  losses.sort();
  console.report(file->source, losses, options);
  Console::print(bril::print_text(file->program).text);
}

void ts2bril(Arguments& arguments, Console& console) {
  if (arguments.empty()) throw Failure("no input; the call is 'ts2bril FILE'");
  if (const auto file = load_program(reading(arguments[0], "ts"), console))
    Console::print(bril::print_json(file->program, bril::JsonLayout::ts2bril));
}

/// The `pos` of the instruction, or else of the function, whose JSON holds an offset.
std::optional<Position> source_position(const bril::Program& program, Offset offset) {
  const auto holder = [&](const auto& parts) {
    const auto found = std::partition_point(
        parts.begin(), parts.end(), [&](const auto& part) { return part.span.end <= offset; });
    return found != parts.end() && found->span.begin <= offset ? &*found : nullptr;
  };
  const bril::Function* const function = holder(program.functions);
  if (function == nullptr) return std::nullopt;
  const bril::Item* const item = holder(function->items);
  return bril::find_position(item != nullptr ? item->extras : function->extras);
}

/// A line for each error, with its place in the text that the JSON was made from.
void brilck(Arguments& arguments, Console& console) {
  const std::string file = arguments.empty() ? "" : arguments[0] + ":";
  const Source source = Source::load("-");
  Input input(0, source, bril::read(source, bril::parse(source.text()), Depth::rules, {}), {});
  input.select(Selection({}).select(input.module(), 1));
  const Diagnostics faults = input.all_faults(1);
  if (!faults.has_errors()) return;
  const bool is_json = bril::is_json(source.text());
  const bril::Program program = bril::parse(source.text()).program;
  const Lines lines(source.text());
  std::multimap<std::pair<std::uint32_t, std::uint32_t>, std::string> messages;  // by position
  for (const Diagnostic& fault : faults.all()) {
    if (fault.severity != Severity::error) continue;
    const auto [line, column] =
        is_json ? source_position(program, fault.span.begin).value_or(Position{})
                : lines.position(fault.span.begin);
    messages.emplace(std::pair(line, column),
                     (line > 0 ? fmt::format("{}:{}: ", line, column) : "") + fault.message);
  }
  for (const auto& entry : messages) Console::say(file + entry.second);
  console.raise_status(Status::faulty_input);
}

struct Tool {
  std::string_view name;
  std::string_view usage;
  void (*run)(Arguments&, Console&);
};

constexpr std::array tools = {
    Tool{"brili", "[-p] [ARG...] < PROGRAM", brili},
    Tool{"bril2json", "[-p] < PROGRAM", bril2json},
    Tool{"bril2txt", "< PROGRAM", bril2txt},
    Tool{"brilck", "[NAME] < PROGRAM", brilck},
    Tool{"ts2bril", "FILE", ts2bril},
};

}  // namespace

bool act_as_bril_tool(std::string_view program_path, Arguments arguments, Console& console) {
  const std::string_view name = program_path.substr(program_path.rfind('/') + 1);
  for (const Tool& tool : tools) {
    if (tool.name != name) continue;
    if (take_flag(arguments, "--help") || take_flag(arguments, "-h"))
      Console::print(fmt::format("Usage: {} {}\nThis is graph, under the name of that Bril tool.\n",
                                 name, tool.usage));
    else
      tool.run(arguments, console);
    return true;
  }
  return false;
}

}  // namespace graph
