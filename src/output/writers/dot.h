#pragma once

#include <string>

#include "output/model/picture.h"

namespace graph {

/// Appends the picture as one Graphviz `digraph`.
void write_dot(const Picture&, std::string& out);

}  // namespace graph
