#include "cli/operands.h"

#include <fmt/core.h>

#include <set>

#include "pass_log/gcc_dumps.h"
#include "support/text.h"

namespace graph {
namespace {

std::vector<InputPath> modules_in(const std::string& operand, const Console& console) {
  Expansion expansion = expand_archive(operand);
  if (const std::size_t count = expansion.members_without_ir; count > 0)
    console.note(operand, fmt::format("{} with no IR inside {} left out", counted(count, "member"),
                                      count == 1 ? "is" : "are"));
  return std::move(expansion.inputs);
}

/// An archive of several modules stays as it is, so that reading it says how to name one of them.
InputPath only_module_in(const std::string& operand, const Console& console) {
  const std::vector<InputPath> modules = modules_in(operand, console);
  return modules.size() == 1 ? modules[0] : InputPath(operand);
}

/// The first dump of a compilation stands for all of them.
std::vector<InputPath> find_logs(const std::vector<std::string>& operands) {
  std::vector<InputPath> logs;
  std::set<std::string> bases;
  for (const std::string& operand : operands) {
    const std::optional<std::string> base = pass_log::dump_base_of(operand);
    if (base && !bases.insert(*base).second) continue;
    logs.emplace_back(base.value_or(operand)).path = operand;
  }
  return logs;
}

}  // namespace

std::vector<InputPath> find_inputs(const CommonOptions& options, const Console& console) {
  using enum CommonOptions::Inputs;
  if (options.inputs == functions_of_logs) return find_logs(options.operands);
  std::vector<InputPath> inputs;
  for (const std::string& operand : options.operands) {
    if (options.inputs == functions_of_files)
      for (InputPath& module : modules_in(operand, console)) inputs.push_back(std::move(module));
    else if (options.inputs == functions_of_two_files)
      inputs.push_back(only_module_in(operand, console));
    else
      inputs.emplace_back(operand);
  }
  return inputs;
}

}  // namespace graph
