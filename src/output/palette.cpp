#include "output/palette.h"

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

Style style_of(const Picture::Node& node) {
  constexpr std::array<std::string_view, 5> shades = {"", "#eef4fc", "#dae7f8", "#c6daf4",
                                                      "#b2cdf0"};
  Style style = style_of(node.look);
  style.fill = node.in_tangle ? "#fdebd3"
                              : shades[std::min<std::size_t>(node.loop_depth, shades.size() - 1)];
  return style;
}

Style style_of(const Picture::Edge& edge, const Picture& picture) {
  if (picture.nodes[edge.to].look == Picture::Look::missing)
    return style_of(Picture::Look::missing);
  if (picture.bare) return {};
  Style style = style_of(edge.kind);
  style.bold = edge.cycle != Picture::Cycle::none;
  if (edge.cycle == Picture::Cycle::irreducible) style.colour = "darkorange";
  if (picture.nodes[edge.from].look == Picture::Look::faded)
    style.colour = style_of(Picture::Look::faded).colour;
  return style;
}

}  // namespace graph
