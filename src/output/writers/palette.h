#pragma once

#include <string>

#include "output/model/picture.h"

// Combines the rows of `mark_table` into the one style that DOT or Mermaid gives to a node, a line
// or an edge. css_classes.h does the same job for SVG and the page.
namespace graph {

[[nodiscard]] Style style_of(MarkSet);
[[nodiscard]] Style style_of(EdgeKind);
[[nodiscard]] Style style_of(const Picture::Node&);
[[nodiscard]] Style style_of(const Picture::Edge&, const Picture&);

/// The signs of a line's marks, each with a space after it.
[[nodiscard]] std::string signs_of(const Picture::Line&);

/// The width in pixels of an edge that has a weight, in every format.
[[nodiscard]] double stroke_width_for(double weight);

}  // namespace graph
