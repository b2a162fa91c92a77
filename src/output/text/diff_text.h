#pragma once

#include <string>

#include "output/text/graph_json.h"
#include "passes/diff/compare.h"

// A function's difference in words. `change` says whether the whole was added, removed or changed.
namespace graph {

void write_difference(const Difference&, Change change, bool colour, std::string& out);

/// A row for the function, and one for each part of a changed function that differs.
void write_difference_json(const Difference&, Change change, const Origin& before,
                           const Origin& after, std::string& out);

}  // namespace graph
