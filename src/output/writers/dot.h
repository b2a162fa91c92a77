#pragma once

#include <string>

#include "output/model/picture.h"

namespace graph {

/// Appends the picture as one Graphviz `digraph`.
void write_dot(const Picture&, std::string& out);

struct DotPlacement;

/// The same, with a place for each node and edge.
void write_placed_dot(const Picture&, const DotPlacement&, std::string& out);

}  // namespace graph
