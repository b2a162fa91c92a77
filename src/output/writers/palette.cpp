#include "output/writers/palette.h"

#include <cmath>

namespace graph {
namespace {

void apply_marks(MarkSet marks, Style& style) {
  for (const MarkRow& row : marks) {
    if (!row.style.colour.empty()) style.colour = row.style.colour;
    if (row.style.stroke != Stroke::solid) style.stroke = row.style.stroke;
    if (row.style.bold) style.bold = true;
    if (!row.style.fill.empty()) style.fill = row.style.fill;
  }
}

}  // namespace

Style style_of(MarkSet marks) {
  Style style;
  apply_marks(marks, style);
  return style;
}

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

// A node has one outline and one fill. A fault matters most, and a change more than all the rest.
Style style_of(const Picture::Node& node) {
  if (node.marks.has(Mark::faulty)) {
    Style style = style_of(node.marks.without(change_marks));
    apply_marks({Mark::faulty}, style);
    return style;
  }
  const MarkSet change = node.marks.among(change_marks);
  return style_of(change.empty() ? node.marks : change);
}

Style style_of(const Picture::Edge& edge, const Picture& picture) {
  const MarkSet marks = picture.marks_of(edge);
  const bool shows_kind = marks.among(marks_that_hide_kind).empty() &&
                          (!picture.bare || edge.kind == EdgeKind::doubtful);
  Style style = shows_kind ? style_of(edge.kind) : Style();
  // Among changes, the green of a true edge would be taken to mean "added".
  if (picture.shows_changes && !picture.bare) style.colour = {};
  apply_marks(picture.bare ? marks.among(marks_that_hide_kind) : marks, style);
  style.fill = {};
  if (edge.weight) style.bold = false;  // The weight sets the width.
  return style;
}

std::string signs_of(const Picture::Line& line) {
  std::string signs;
  for (const MarkRow& row : line.all_marks())
    if (!row.sign.empty()) signs.append(row.sign).append(" ");
  return signs;
}

double stroke_width_for(double weight) { return std::round(8 + 37 * weight) / 10; }

}  // namespace graph
