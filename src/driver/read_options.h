#pragma once

#include <string>
#include <vector>

#include "ast/reading.h"

namespace graph {

/// The parts of the AST that the caller will use. A reader does not record the others.
struct AstParts {
  Depth depth = Depth::flow;
  Need need = Need::edges;
};

/// How to read an input.
struct ReadOptions {
  std::string language = {};  // the name of a Language; if it is empty, the language is detected
  std::vector<std::string> patterns = {};         // names or globs; with none, all functions
  std::vector<std::string> library_folders = {};  // where Bril's imports are sought
  unsigned threads = 1;
};

}  // namespace graph
