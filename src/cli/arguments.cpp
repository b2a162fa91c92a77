#include "cli/arguments.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/about.h"
#include "cli/commands.h"

namespace graph {
namespace {

std::string overview() {
  std::string text = "Commands (see graph COMMAND --help):\n";
  for (const Command& command : commands) {
    if (!command.heading.empty()) text += fmt::format("  {}\n", command.heading);
    text += fmt::format("    {:<9}{}\n", command.name, command.summary);
  }
  text += "\nExamples:\n";
  for (const std::string_view example : example_calls) text += fmt::format("  {}\n", example);
  return text + fmt::format("\nStatus: {}", exit_statuses);
}

/// Options may come before the command's name, so it is not yet known whose options they are.
bool takes_value_in_any_command(const std::string& option) {
  for (const Command& command : commands) {
    OptionParser parser("graph", command.summary);
    const Action owner_of_variables = command.declare(parser);
    if (const std::optional<bool> takes_value = parser.takes_value(option)) return *takes_value;
  }
  return false;
}

const Command* find_command(std::string_view name) {
  for (const Command& command : commands)
    if (command.name == name) return &command;
  return nullptr;
}

/// If the first operand names a command, removes that word and returns the command.
const Command* take_command(std::vector<std::string>& arguments) {
  // Declaring options takes a noticeable part of a short run, so it is avoided where possible.
  if (std::none_of(arguments.begin(), arguments.end(), find_command)) return nullptr;
  const std::size_t at = first_operand(arguments, takes_value_in_any_command);
  const Command* const command = at < arguments.size() ? find_command(arguments[at]) : nullptr;
  if (command != nullptr) arguments.erase(arguments.begin() + static_cast<std::ptrdiff_t>(at));
  return command;
}

Action printing(std::string text) {
  return [text = std::move(text)](Console&) { Console::print(text); };
}

}  // namespace

Action parse_arguments(std::vector<std::string> arguments) {
  const Command* const named = take_command(arguments);
  const Command& command = named != nullptr ? *named : commands.front();
  OptionParser parser(named != nullptr ? "graph " + std::string(command.name) : "graph",
                      command.summary);
  if (named == nullptr) parser.set_footer(overview);
  Action action = command.declare(parser);

  const OptionParser::Request request = parser.parse(std::move(arguments));
  if (request == OptionParser::Request::help) return printing(parser.help());
  if (request == OptionParser::Request::version) return printing(std::string(version_line));
  return action;
}

}  // namespace graph
