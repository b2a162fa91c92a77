#pragma once

#include <optional>
#include <string>

#include "output/text/graph_json.h"
#include "output/text/json.h"
#include "passes/check_depths.h"
#include "support/source_files.h"

// An instruction that a search has found, as a line of text or of JSON.
namespace graph {

struct Match {
  const Function& function;
  BlockId block;
  InstructionId instruction;
  std::optional<CheckDepth> loop_depth = {};
  std::string_view doubt = {};  // why it may not belong among the results
};

struct MatchStyle {
  bool demangles = false;          // It needs Part::operands.
  bool shows_place = false;        // It needs Part::debug_info, as the next and JSON do.
  SourceFiles* sources = nullptr;  // If these are given, the source line and the inlining follow.
};

[[nodiscard]] std::string spell_global(const Module&, Name, bool demangles);

void write_match(const Origin&, const Match&, const MatchStyle&, std::string& out);
void write_match_members(const Origin&, const Match&, const MatchStyle&, Json&);
void write_match_json(const Origin&, const Match&, const MatchStyle&, std::string& out);

}  // namespace graph
