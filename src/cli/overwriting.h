#pragma once

#include <string>
#include <vector>

#include "bril/program.h"
#include "cli/pictures/formats.h"
#include "cli/programs/program_options.h"

// Decides which files a run may replace. Each function throws Failure where one would be lost.
namespace graph {

/// Checks files whose names graph chose. Only graph's own earlier output may be replaced.
void check_chosen_paths(const std::vector<std::string>& paths, const Format&, unsigned threads);

/// Checks the file that -o names for pictures. The user means to replace it, unless the name was
/// forgotten, as in `graph -o *.ll`, and an input has taken its place.
void check_picture_output(const OutputOptions&);

/// Checks in the same way the file that -o names for a Bril program, which was read from the path
/// `input` in the form `from` and is to be written in the form `to`.
void check_program_output(const std::string& input, bril::Form from, bril::Form to,
                          const ProgramOptions&);

}  // namespace graph
