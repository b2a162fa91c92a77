#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "ast/reading.h"
#include "output/model/picture.h"

namespace graph {

/// What the command line asks for. An empty string is an option that was not given.
struct Options {
  std::vector<std::string> files;
  std::vector<std::string> patterns;         // -f
  std::string output;                        // -o
  std::string directory;                     // -d
  std::string format;                        // -T
  std::string language;                      // --from
  std::string opcodes;                       // for `find` and `insert`, with commas between them
  std::vector<std::string> library_folders;  // -L
  std::vector<std::string> arguments;        // for the program that `run` runs
  std::string form;                          // --to
  std::string code;
  std::string variable;   // --var
  std::string parameter;  // --as
  Labels labels = Labels::full;
  unsigned threads = 1;
  std::size_t max_errors = 100;
  bool quiet = false;
  bool force = false;
  bool json = false;
  bool table = false;
  bool no_header = false;
  bool demangle = false;
  bool per_function = false;  // --scope function
  bool post = false;
  Need need = Need::edges;  // the command's
  bool positions = false;
  bool profile = false;
  bool after = false;  // `insert` was given --after, not --before
  std::string step;    // --at

  [[nodiscard]] bool asks_for_pictures() const {
    return !output.empty() || !directory.empty() || !format.empty();
  }
};

}  // namespace graph
