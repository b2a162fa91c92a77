#include "driver/tools/tool.h"

#include <fmt/core.h>

#include "support/lines.h"

namespace graph {
namespace {

void pass_on_messages(const Process& process, const ToolOptions& options) {
  for (std::string_view rest = process.messages(); !rest.empty();)
    options.on_message(take_line(rest).text);
}

}  // namespace

std::string as_operand(const std::string& path) {
  return path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
}

void finish_tool(Process& process, const ToolOptions& options) {
  try {
    process.finish();
  } catch (const Failure&) {
    pass_on_messages(process, options);
    throw;
  }
  pass_on_messages(process, options);
}

FileBytes run_tool(const std::string& name, Invocation invocation, const ToolOptions& options) {
  std::optional<Process> process;
  blame_input(name, [&] { process.emplace(std::move(invocation)); });
  FileBytes output =
      FileBytes::read(name, [&](std::span<char> buffer) { return process->read(buffer); });
  blame_input(name, [&] { finish_tool(*process, options); });
  return output;
}

void blame_input(const std::string& name, const std::function<void()>& work) {
  const auto message_for = [&](const Failure& failure) {
    return fmt::format("cannot read '{}': {}", name, failure.what());
  };
  try {
    work();
  } catch (const FailedProgram& failure) {
    throw FailedProgram(message_for(failure), failure.status);
  } catch (const Failure& failure) {
    throw Failure(message_for(failure));
  }
}

}  // namespace graph
