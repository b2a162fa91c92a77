#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "output/picture.h"

namespace graph {

/// What the command line asks for. An empty string is an option that was not given.
struct Options {
  std::vector<std::string> files;
  std::vector<std::string> patterns;  // -f
  std::string output;                 // -o
  std::string directory;              // -d
  std::string format;                 // -T
  std::string language;               // --from
  std::string opcodes;                // that `find` looks for, with commas between them
  Labels labels = Labels::full;
  unsigned threads = 1;
  std::size_t max_errors = 100;
  bool quiet = false;
  bool json = false;
  bool table = false;
  bool no_header = false;
  bool demangle = false;
  bool per_function = false;  // --scope function
  bool post = false;
};

}  // namespace graph
