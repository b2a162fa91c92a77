#pragma once

#include <cstdint>
#include <string_view>

#include "output/model/picture.h"

// How each kind of node and edge looks in DOT and Mermaid; SVG and the page have picture.css. Red
// is kept for faults, and for what was removed.
namespace graph {

enum class Stroke : std::uint8_t { solid, dashed, dotted };

struct Style {
  std::string_view colour = {};  // a name that Graphviz and CSS both know; empty for the default
  Stroke stroke = Stroke::solid;
  bool bold = false;
  std::string_view fill = {};  // #rrggbb; empty for none
};

[[nodiscard]] Style style_of(Change);
[[nodiscard]] Style style_of(const Picture::Node&);
[[nodiscard]] Style style_of(const Picture::Edge&, const Picture&);

}  // namespace graph
