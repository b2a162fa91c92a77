#pragma once

#include <string>

#include "passes/diff/compare.h"
#include "passes/diff/compare_modules.h"

// Differences in words.
namespace graph {

struct DiffStyle {
  bool has_colour = false;
  bool is_summary = false;   // There is one line for each function or entity.
  bool signs_moves = false;  // A line that has moved gets `<` and `>` in place of `-` and `+`.
};

/// `change` says whether the whole function was added, removed or changed.
void write_difference(const Difference&, Change change, DiffStyle, std::string& out);

void write_entity_change(const ModuleDifference&, const ModuleDifference::EntityChange&, DiffStyle,
                         std::string& out);

}  // namespace graph
