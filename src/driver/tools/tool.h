#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/file_bytes.h"
#include "support/process.h"

// What the converters share. A tool is the program that owns a format, such as llvm-dis or gzip.
namespace graph {

struct ToolOptions {
  using Listener = std::function<void(std::string_view line)>;

  std::vector<std::string> compiler_flags = {};
  std::string language = {};  // the name of the Language that a compiler must make; empty for any
  bool is_compared = false;   // If so, the names of symbols must not depend on the file's name.
  Listener on_command = [](std::string_view) {};  // a compiler's, as one would type it
  Listener on_message = [](std::string_view) {};  // what a tool writes to standard error
};

/// An input on its way to becoming text.
struct Content {
  std::string name;
  FileBytes bytes;
  std::string path = {};  // of a file that has just these bytes, if there is one
};

/// The input has no IR to give. This counts as a fault of the input, and not as an I/O failure.
class Refusal : public Failure {
 public:
  using Failure::Failure;
};

/// Spells a path so that no tool takes it for an option or for a response file.
[[nodiscard]] std::string as_operand(const std::string& path);

/// Waits for a tool and passes on its messages. Throws Failure unless it has succeeded.
void finish_tool(Process&, const ToolOptions&);

/// Runs a tool on the input called `name`, and returns its output. Throws Failure if the tool
/// fails, or as soon as its output is over the limit for an input.
[[nodiscard]] FileBytes run_tool(const std::string& name, Invocation, const ToolOptions&);

/// Calls `work`, and adds the name of the input to any Failure that it throws.
void blame_input(const std::string& name, const std::function<void()>& work);

}  // namespace graph
