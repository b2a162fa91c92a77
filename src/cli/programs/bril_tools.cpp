#include "cli/programs/bril_tools.h"

#include <map>

#include "bril/json/positions.h"
#include "bril/json/print.h"
#include "bril/parse.h"
#include "bril/text/fit.h"
#include "bril/text/print.h"
#include "cli/arguments.h"
#include "cli/programs/program_file.h"
#include "driver/read.h"
#include "support/failure.h"
#include "support/text.h"

namespace graph {
namespace {

using Arguments = std::vector<std::string>;

bool take_flag(Arguments& arguments, std::string_view flag) {
  return std::erase(arguments, flag) > 0;
}

/// Moves `NAME VALUE` or `NAME=VALUE` to the end of `call`.
void move_option(std::string_view name, Arguments& arguments, Arguments& call) {
  const auto first = std::find_if(arguments.begin(), arguments.end(), [&](std::string_view word) {
    return word.substr(0, word.find('=')) == name;
  });
  if (first == arguments.end()) return;
  const auto last = first + (*first == name && first + 1 != arguments.end() ? 2 : 1);
  call.insert(call.end(), first, last);
  arguments.erase(first, last);
}

CommonOptions reading(std::string file, std::string language) {
  CommonOptions options;
  options.files = {std::move(file)};
  options.language = std::move(language);
  return options;
}

void brili(Arguments& arguments, Console& console) {
  Arguments call = {"run", "--from", "bril"};
  if (take_flag(arguments, "-p")) call.emplace_back("--profile");
  // The original lacks this option, but no argument of a Bril program can be spelt so.
  move_option("--max-stack", arguments, call);
  call.emplace_back("-");
  call.insert(call.end(), arguments.begin(), arguments.end());
  parse_arguments(call)(console);
}

void bril2json(Arguments& arguments, Console& console) {
  Arguments call = {"convert", "--from", "bril", "--to", "json", "-"};
  if (take_flag(arguments, "-p")) call.emplace_back("--positions");
  parse_arguments(call)(console);
}

/// People compare this tool's output with saved copies, so unlike `convert` it renames nothing.
void bril2txt(Arguments&, Console& console) {
  const CommonOptions options = reading("-", "bril");
  std::optional<ProgramFile> file = load_program(options, console);
  if (!file) return;
  Diagnostics losses;
  bril::fit_keys_for_text(file->program, losses);
  losses.sort();
  console.report(file->source, losses, options);
  Console::print(bril::text_of(file->program));
}

void ts2bril(Arguments& arguments, Console& console) {
  if (arguments.empty()) throw Failure("no input; the call is 'ts2bril FILE'");
  if (const auto file = load_program(reading(arguments[0], "ts"), console))
    bril::print_json(file->program, bril::JsonLayout::ts2bril, 1, Console::print);
}

/// The part whose span holds an offset, or null.
template <class Part>
const Part* part_at(const std::vector<Part>& parts, Offset offset) {
  const auto found = std::partition_point(
      parts.begin(), parts.end(), [&](const Part& part) { return part.span.end <= offset; });
  return found != parts.end() && found->span.begin <= offset ? &*found : nullptr;
}

using PlacedMessage = std::pair<std::pair<std::uint32_t, std::uint32_t>, std::string>;

PlacedMessage placed(Position position, const std::string& message) {
  return {{position.line, position.column},
          fmt::format("{}:{}: {}", position.line, position.column, message)};
}

/// Places a fault at the `pos` of its instruction or function. If there is no `pos`, the message
/// names the function and the instruction.
PlacedMessage placed_in_json(const bril::Program& program, const Diagnostic& fault) {
  const bril::Function* const function = part_at(program.functions, fault.span.begin);
  if (function == nullptr) return {{}, fault.message};
  const bril::Item* const item = part_at(function->items, fault.span.begin);
  if (const auto position = bril::find_position(item != nullptr ? item->extras : function->extras))
    return placed(*position, fault.message);
  return {{},
          fmt::format("{} (in @{}{})", fault.message, function->name.text,
                      item != nullptr ? ", at " + quote(bril::text_of(*item)) : "")};
}

/// Prints a line for each error, with its place in the text that the JSON was made from.
void brilck(Arguments& arguments, Console& console) {
  Input input = read_file("-", {Part::verification}, {.language = "bril"});
  const Source& source = input.source();
  if (is_refused_as_empty(source, {}, console)) return;
  const Diagnostics faults = input.all_faults();
  if (!faults.has_errors()) return;

  // The text is parsed again, because the module has lost the `pos` keys and the original spans.
  const bril::Program program = bril::parse(source.text()).program;
  const Lines lines = source.lines();
  std::multimap<PlacedMessage::first_type, std::string> messages;
  for (const Diagnostic& fault : faults.all())
    if (fault.severity == Severity::error)
      messages.insert(program.form == bril::Form::json
                          ? placed_in_json(program, fault)
                          : placed(lines.position(fault.span.begin), fault.message));
  for (const auto& entry : messages)
    Console::say((arguments.empty() ? "" : arguments[0] + ":") + entry.second);
  console.raise_status(Status::faulty_input);
}

struct Tool {
  std::string_view name;
  std::string_view usage;
  void (*run)(Arguments&, Console&);
};

constexpr std::array tools = {
    Tool{"brili", "[-p] [--max-stack N] [ARG...] < PROGRAM", brili},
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
