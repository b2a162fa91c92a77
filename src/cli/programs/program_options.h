#pragma once

#include <string>

#include "cli/common_options.h"

namespace graph {

/// The options of the commands that print a Bril program.
struct ProgramOptions {
  /// A conversion changes the program's form by default, and an edit keeps it.
  enum class Purpose : std::uint8_t { convert, edit };

  Purpose purpose;
  std::string form = {};  // --to
  OutputOptions output = {};

  void declare(OptionParser& parser) {
    parser.add_choice("--to", form, {"json", "text"},
                      purpose == Purpose::convert ? "Default: text for JSON, else JSON"
                                                  : "Default: JSON for JSON, else text");
    output.declare_path(parser, "Write to FILE, not standard output");
    output.declare_force(parser);
  }
};

}  // namespace graph
