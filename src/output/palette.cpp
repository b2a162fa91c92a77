#include "output/palette.h"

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

}  // namespace

Style style_of(const Picture::Node& node) {
  switch (node.look) {
    case Picture::Look::faulty:
      return {"red", Stroke::solid, true};
    case Picture::Look::missing:
      return {"red", Stroke::dashed};
    default:
      return {};
  }
}

Style style_of(const Picture::Edge& edge, const Picture& picture) {
  const Picture::Node& target = picture.nodes[edge.to];
  if (target.look == Picture::Look::missing) return style_of(target);
  return picture.bare ? Style{} : style_of(edge.kind);
}

}  // namespace graph
