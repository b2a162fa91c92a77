#include "output/writers/css_classes.h"

#include <fmt/core.h>

namespace graph {
namespace {

/// The properties that a block's box, a row's band and an edge's path share.
std::string outline_properties(const Style& style) {
  std::string css;
  if (!style.colour.empty()) css += fmt::format("stroke: {}; ", style.colour);
  if (style.bold) css += "stroke-width: 2.5; ";
  if (style.stroke != Stroke::solid)
    css += fmt::format("stroke-dasharray: {}; ", style.stroke == Stroke::dashed ? "6 4" : "2 3");
  return css;
}

/// `scope` starts each selector. A row's band is a `rect` with the class, and a block or an edge is
/// a `g` with the class.
std::string rules_for(std::string_view scope, std::string_view name, const Style& style) {
  std::string css;
  if (const std::string outline = outline_properties(style); !outline.empty())
    css += fmt::format("{0}.{1} .box, {0}rect.{1}, {0}g.{1} path {{ {2}}}\n", scope, name, outline);
  if (!style.colour.empty())
    css += fmt::format("{}g.{} {{ color: {}; }}\n", scope, name, style.colour);
  if (style.fill.empty()) return css + fmt::format("{}rect.{} {{ fill: none; }}\n", scope, name);
  return css + fmt::format("{0}.{1} .bar, {0}rect.{1} {{ fill: {2}; }}\n", scope, name, style.fill);
}

/// On a dark page a line has to be lighter, and a fill has its lightness inverted so that light
/// text shows on it.
std::string dark_rules_for(const MarkRow& row) {
  Style style = row.style;
  const std::string colour = fmt::format("color-mix(in srgb, {} 55%, white)", style.colour);
  const std::string fill = fmt::format("oklch(from {} calc(1.22 - l) c h)", style.fill);
  if (!style.colour.empty()) style.colour = colour;
  if (!style.fill.empty()) style.fill = fill;
  return rules_for(R"(:where([data-theme="dark"]) )", row.css_class, style);
}

}  // namespace

std::string classes_of(MarkSet marks) {
  std::string classes;
  for (const MarkRow& row : marks)
    if (!row.css_class.empty()) classes.append(classes.empty() ? "" : " ").append(row.css_class);
  return classes;
}

std::string_view class_of(EdgeKind kind) {
  const bool has_class = kind == EdgeKind::if_true || kind == EdgeKind::if_false ||
                         kind == EdgeKind::unwind || kind == EdgeKind::abnormal ||
                         kind == EdgeKind::doubtful;
  return has_class ? name_of(kind) : "";
}

std::string css_for_marks_in(const Picture& picture) {
  MarkSet used;
  for (const Picture::Node& node : picture.nodes) used.add(node.marks);
  for (const Picture::Line& line : picture.lines) used.add(line.marks);
  for (const Picture::Edge& edge : picture.edges) used.add(edge.marks);
  std::string css;
  for (const MarkRow& row : used)
    if (row.css == MarkRow::Css::from_style) css += rules_for("", row.css_class, row.style);
  return css;
}

std::string css_for_page_marks() {
  std::string css;
  for (const MarkRow& row : mark_table)
    if (row.css == MarkRow::Css::from_style)
      css += rules_for("", row.css_class, row.style) + dark_rules_for(row);
  return css;
}

}  // namespace graph
