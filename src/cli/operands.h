#pragma once

#include <vector>

#include "cli/console.h"

namespace graph {

/// The inputs that the files of a command line stand for. An archive is an input for each of its
/// members, and the dumps of one run of GCC are together one log of passes.
[[nodiscard]] std::vector<InputPath> find_inputs(const CommonOptions&, const Console&);

}  // namespace graph
