#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "passes/dataflow/callees.h"
#include "passes/dataflow/question.h"
#include "passes/symbols.h"
#include "support/source_files.h"

namespace graph {

/// How much a node shows.
enum class Labels : std::uint8_t { full, names, none };

/// How to draw the graphs of one input.
struct RenderOptions {
  std::string_view file;
  bool names_file = false;  // as pictures must where those of several files follow each other
  Labels labels = Labels::full;
  bool is_detailed = false;          // The format can show tokens, debug info and profiles.
  const Symbols* symbols = nullptr;  // If these are given, an alias stands for its target.
  bool shows_heat = false;           // A function with a profile shows its heat anyway.
  SourceFiles* sources = nullptr;    // If these are given, source lines are shown.

  // These two need Part::semantics.
  std::vector<dataflow::Question> questions = {};  // whose facts are shown at each block
  const dataflow::Callees* callees = nullptr;  // If these are given, a page gets its ValueLinks.
};

}  // namespace graph
