#pragma once

#include <optional>

#include "bril/program.h"
#include "cli/console.h"

namespace graph {

/// The one input of a command that works on a whole Bril program.
struct ProgramFile {
  Source source;
  bril::Program program;
};

/// Reports a pipe that gave no bytes, which is what a pass leaves when it crashes.
[[nodiscard]] bool is_refused_as_empty(const Source&, const CommonOptions&, Console&);

/// Returns nothing if the input has errors, which have then been reported. Throws Failure.
[[nodiscard]] std::optional<ProgramFile> load_program(const CommonOptions&, Console&);

}  // namespace graph
