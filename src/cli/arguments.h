#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace graph {

/// Returns what the command line asks for: to run a command, or to print the help or the version.
/// Throws Failure for a usage error.
[[nodiscard]] Action parse_arguments(std::vector<std::string> arguments);

}  // namespace graph
