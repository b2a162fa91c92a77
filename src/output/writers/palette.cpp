#include "output/writers/palette.h"

#include <algorithm>
#include <array>

namespace graph {
namespace {

Style style_of(EdgeKind kind) {
  switch (kind) {
    case EdgeKind::if_true:
      return {"forestgreen"};
    case EdgeKind::if_false:
      return {"royalblue"};
    case EdgeKind::unwind:
      return {"darkorchid", Stroke::dashed};
    case EdgeKind::abnormal:
      return {"", Stroke::dotted};
    case EdgeKind::doubtful:
      return {"darkgoldenrod", Stroke::dashed};
    default:
      return {};
  }
}

Style style_of(Picture::Look look) {
  switch (look) {
    case Picture::Look::faulty:
      return {"red", Stroke::solid, true};
    case Picture::Look::missing:
      return {"red", Stroke::dashed};
    case Picture::Look::faded:
      return {"darkgray"};
    case Picture::Look::external:
      return {"dimgray", Stroke::dashed};
    case Picture::Look::notional:
      return {"dimgray", Stroke::dotted};
    default:
      return {};
  }
}

}  // namespace

Style style_of(Change change) {
  if (change == Change::added) return {"forestgreen", Stroke::solid, true, "#d2f6dc"};
  if (change == Change::removed) return {"red", Stroke::dashed, false, "#ffe1e0"};
  return {"", Stroke::solid, false, "#fff8dc"};
}

Style style_of(const Picture::Node& node) {
  if (node.change != Change::none && node.look != Picture::Look::faulty)
    return style_of(node.change);
  constexpr std::array<std::string_view, 5> shades = {"", "#eef4fc", "#dae7f8", "#c6daf4",
                                                      "#b2cdf0"};
  Style style = style_of(node.look);
  style.fill = node.is_irreducible
                   ? "#fdebd3"
                   : shades[std::min<std::size_t>(node.loop_depth, shades.size() - 1)];
  return style;
}

Style style_of(const Picture::Edge& edge, const Picture& picture) {
  if (picture.nodes[edge.to].look == Picture::Look::missing)
    return style_of(Picture::Look::missing);
  if (edge.change != Change::none) {
    const Style style = style_of(edge.change);
    return {style.colour, style.stroke, style.bold};
  }
  if (picture.bare) return edge.kind == EdgeKind::doubtful ? style_of(edge.kind) : Style{};
  Style style = style_of(edge.kind);
  if (picture.shows_changes) style.colour = {};  // green would pass for added
  style.bold = edge.cycle != Picture::Cycle::none;
  if (edge.cycle == Picture::Cycle::irreducible) style.colour = "darkorange";
  if (picture.nodes[edge.from].look == Picture::Look::faded)
    style.colour = style_of(Picture::Look::faded).colour;
  return style;
}

}  // namespace graph
