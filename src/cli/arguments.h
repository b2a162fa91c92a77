#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/commands.h"

namespace graph {

struct Call {
  const Command* command;
  Options options;
};

/// Empty where the arguments asked for help or the version, which has then been printed. Throws
/// Failure for a wrong call.
[[nodiscard]] std::optional<Call> parse_arguments(std::vector<std::string> arguments);

}  // namespace graph
