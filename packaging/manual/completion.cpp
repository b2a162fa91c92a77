#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "packaging/manual/manual.h"
#include "support/text.h"

namespace graph::manual {
namespace {

/// One arm of a `case` statement, which prints `answer`.
std::string case_arm(const std::string& pattern, const std::string& answer) {
  return fmt::format("    {}) echo '{}' ;;\n", pattern, answer);
}

std::string option_arms(const Manual& manual) {
  std::string arms;
  for (const CommandDescription& command : manual.commands) {
    std::vector<std::string> names;
    for (const OptionDescription& option : command.options)
      names.insert(names.end(), option.names.begin(), option.names.end());
    arms += case_arm(command.name, join(names, " "));
  }
  return arms;
}

std::string operand_arms(const Manual& manual) {
  std::string arms;
  for (const CommandDescription& command : manual.commands)
    arms += case_arm(command.name, command.operands);
  return arms;
}

std::string value_arms(const Manual& manual) {
  std::string arms;
  std::set<std::string> seen;
  for (const CommandDescription& command : manual.commands)
    for (const OptionDescription& option : command.options)
      if (const std::string pattern = join(option.names, " | ");
          !option.value.empty() && seen.insert(pattern).second)
        arms += case_arm(pattern, option.value);
  return arms;
}

/// Two versions that are installed under different names must not share their shell functions.
std::string function_prefix(std::string program) {
  std::replace_if(
      program.begin(), program.end(), [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
  return "_" + program + "_";
}

}  // namespace

std::string write_completion(const Manual& manual, std::string text) {
  std::vector<std::string> names;
  names.reserve(manual.commands.size());
  for (const CommandDescription& command : manual.commands) names.push_back(command.name);
  replace_all(text, "_graph_", function_prefix(manual.program));
  replace_all(text, "@PROGRAM@", manual.program);
  replace_all(text, "@COMMANDS@", join(names, " "));
  replace_all(text, "    # OPTIONS\n", option_arms(manual));
  replace_all(text, "    # OPERANDS\n", operand_arms(manual));
  replace_all(text, "    # VALUES\n", value_arms(manual));
  return text;
}

}  // namespace graph::manual
