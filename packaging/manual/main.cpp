// write-manual man|completion TEMPLATE PROGRAM DATE
#include "cli/commands.h"
#include "packaging/manual/manual.h"
#include "support/failure.h"

namespace graph::manual {
namespace {

std::string usage_of(const OptionDescription& operand) {
  const std::string name = operand.names.front() + (operand.is_repeatable ? "..." : "");
  return operand.is_required ? name : "[" + name + "]";
}

CommandDescription describe(const Command& command) {
  OptionParser parser("graph", command.summary);
  const Action owner_of_variables = command.declare(parser);
  std::vector<std::string> operands;
  std::vector<OptionDescription> options;
  for (const OptionDescription& option : parser.describe())
    option.is_operand ? operands.push_back(usage_of(option)) : options.push_back(option);
  return {std::string(command.name), std::string(command.summary), join(operands, " "), options};
}

void run(const std::vector<std::string>& arguments) {
  if (arguments.size() != 4 || (arguments[0] != "man" && arguments[0] != "completion"))
    throw Failure("usage: write-manual man|completion TEMPLATE PROGRAM DATE");
  Manual manual{arguments[2], arguments[3], {}};
  for (const Command& command : commands) manual.commands.push_back(describe(command));

  std::string text(FileBytes::load(arguments[1]).view());
  // The installer recognises its own files by this line.
  replace_all(text, "@SUMMARY@", commands.front().summary);
  Console::print(arguments[0] == "man" ? write_man_page(manual, text)
                                       : write_completion(manual, text));
}

}  // namespace
}  // namespace graph::manual

int main(int argc, char** argv) try {
  graph::manual::run({argv + 1, argv + argc});
  return 0;
} catch (const std::exception& error) {
  graph::Console::say(error.what());
  return 2;
}
