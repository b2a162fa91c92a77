#pragma once

#include <string>

#include "output/text/graph_json.h"
#include "passes/diff/compare.h"
#include "passes/diff/compare_modules.h"

// Differences as rows of JSON. docs/diff.md gives the keys.
namespace graph {

struct DiffRows {
  const Origin& before;
  const Origin& after;
  bool is_summary = false;  // There is one row for each function or entity.

  [[nodiscard]] const Origin& side_of(Change change) const {
    return change == Change::removed ? before : after;
  }
};

/// A row for the function, and one for each part of a changed function that differs. `change` says
/// whether the whole function was added, removed or changed.
void write_difference_json(const Difference&, Change change, const DiffRows&, std::string& out);

void write_entity_change_json(const ModuleDifference&, const ModuleDifference::EntityChange&,
                              const DiffRows&, std::string& out);

}  // namespace graph
