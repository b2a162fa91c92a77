#pragma once

#include <optional>

#include "bril/edit/edit.h"
#include "cli/console.h"

namespace graph {

/// The one input of a command that works on a whole Bril program.
struct ProgramFile {
  Source source;
  bril::Program program;
};

/// Reports a pipe that gave no bytes, which is what a pass leaves when it crashes.
[[nodiscard]] bool is_refused_as_empty(const Source&, const Options&, Console&);

/// Empty if the input has errors, which have then been reported. Throws Failure.
[[nodiscard]] std::optional<ProgramFile> load_program(const Options&, Console&);

/// The form that --to or the extension of -o asks for.
[[nodiscard]] bril::Form wanted_form(const Options&, bril::Form otherwise);

/// Writes the program to standard output or the file of -o, and warns of what text cannot hold.
void write_program(ProgramFile&, bril::Form, const Options&, Console&);

/// The same for the edited program, in the form that it came in unless another is asked for.
void write_edited(ProgramFile&, const bril::Edit&, const Options&, Console&);

}  // namespace graph
