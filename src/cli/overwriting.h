#pragma once

#include <string>
#include <vector>

#include "bril/program.h"
#include "cli/formats.h"
#include "cli/options.h"

// Decides which files a run may replace. Each function throws Failure where one would be lost.
namespace graph {

/// For files whose names graph chose. Only its own earlier output may be there.
void check_chosen_paths(const std::vector<std::string>& paths, const Format&, const Options&);

/// For the file that -o names for pictures. The user means to replace it, unless the name was
/// forgotten, as in `graph -o *.ll`, and an input has taken its place.
void check_picture_output(const Options&);

/// The same for the file that -o names for a Bril program that goes from one form to another.
void check_program_output(bril::Form from, bril::Form to, const Options&);

}  // namespace graph
