#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/console.h"

namespace graph {

/// If graph was started under the name of one of Bril's reference tools, does that tool's job, with
/// its arguments and streams, and returns true.
bool act_as_bril_tool(std::string_view program_path, std::vector<std::string> arguments, Console&);

}  // namespace graph
