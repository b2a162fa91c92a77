#pragma once

#include <string>
#include <vector>

#include "ast/reading.h"

namespace graph {

/// How to read an input.
struct ReadOptions {
  std::string language = {};  // the name of a Language; if it is empty, the language is detected
  std::vector<std::string> patterns = {};         // names or globs; with none, all functions
  std::vector<std::string> library_folders = {};  // where Bril's imports are sought
  unsigned threads = 1;
  unsigned llvm_release = 0;  // the one whose rules LLVM IR must follow; 0 for any
};

}  // namespace graph
