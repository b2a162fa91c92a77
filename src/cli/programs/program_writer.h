#pragma once

#include <functional>

#include "bril/edit/edit.h"
#include "cli/programs/program_file.h"
#include "cli/programs/program_options.h"

namespace graph {

/// Writes a Bril program to standard output or to the file of -o. Its functions throw Failure.
class ProgramWriter {
 public:
  ProgramWriter(const CommonOptions& common, const ProgramOptions& options, Console& console)
      : common_(common), options_(options), console_(console) {}

  /// Returns the form that --to or the extension of -o asks for, or else `fallback`.
  [[nodiscard]] bril::Form wanted_form(bril::Form fallback) const;

  /// Writes the program, and warns about anything that the text form cannot hold.
  void write(ProgramFile&, bril::Form) const;

  /// Writes the edited program in the form that it came in, unless another form is asked for.
  void write_edited(ProgramFile&, const bril::Edit&) const;

 private:
  using Write = std::function<void(std::string_view)>;

  [[nodiscard]] bool overwrites_input() const;
  void refuse_loss_of_input() const;

  /// Calls `print` with the function that takes its output.
  void write_result(bril::Form from, bril::Form to,
                    const std::function<void(const Write&)>& print) const;

  const CommonOptions& common_;
  const ProgramOptions& options_;
  Console& console_;
};

}  // namespace graph
