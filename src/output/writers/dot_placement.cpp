#include "output/writers/dot_placement.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "output/layout/corners.h"
#include "output/writers/scene.h"

namespace graph {
namespace {

/// The layout makes room for a font of 12 pixels, and DOT has one of 10 points.
constexpr double points_per_pixel = 10.0 / 12;

double in_inches(Length pixels) { return static_cast<double>(pixels) * points_per_pixel / 72; }

/// Graphviz's y grows upward.
std::string dot_point(layout::Point point) {
  return fmt::format("{:.1f},{:.1f}", static_cast<double>(point.x) * points_per_pixel,
                     static_cast<double>(-point.y) * points_per_pixel);
}

std::string dot_centre(const layout::Box& box) {
  return dot_point({box.x + box.width / 2, box.y + box.height / 2});
}

/// An edge's `pos` has the tip of the arrow, the start, and three points for each Bezier curve.
std::string spline_along(std::span<const layout::Point> points) {
  std::string spline = "e," + dot_point(points.back()) + " " + dot_point(points[0]);
  layout::Point at = points[0];
  const auto curve_to = [&](layout::Point first, layout::Point second, layout::Point end) {
    for (const layout::Point point : {first, second, end}) spline += " " + dot_point(point);
    at = end;
  };
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    const layout::RoundCorner round = layout::round_corner(points, i);
    curve_to(at, round.in, round.in);
    curve_to(round.corner, round.corner, round.out);
  }
  const layout::Point base = toward(points.back(), points[points.size() - 2], layout::arrow_size);
  curve_to(at, base, base);
  return spline;
}

/// The nodes of a layer start at the same height, or in a call graph at the same left edge.
std::size_t total_span_of(const Picture& picture, const layout::Layout& layout) {
  const auto start_of = [&](NodeId id) {
    return picture.flows_right() ? layout.nodes[id].x : layout.nodes[id].y;
  };
  std::vector<Length> layers;
  for (const NodeId id : layout.nodes.ids()) layers.push_back(start_of(id));
  std::sort(layers.begin(), layers.end());
  layers.erase(std::unique(layers.begin(), layers.end()), layers.end());
  const auto layer_of = [&](NodeId id) {
    return std::lower_bound(layers.begin(), layers.end(), start_of(id));
  };
  std::size_t span = 0;
  for (const Picture::Edge& edge : picture.edges)
    span += static_cast<std::size_t>(std::abs(layer_of(edge.to) - layer_of(edge.from)));
  return span;
}

}  // namespace

DotPlacement::DotPlacement(const Picture& picture) {
  const Scene scene(picture);
  width = in_inches(scene.layout().size.width);
  height = in_inches(scene.layout().size.height);
  total_span = total_span_of(picture, scene.layout());
  for (const layout::Box& box : scene.layout().nodes)
    nodes.add(fmt::format(R"(,pos="{}",width={:.3f},height={:.3f},margin="0.07,0.02")"
                          ",fontname=Courier,fontsize=10",
                          dot_centre(box), in_inches(box.width), in_inches(box.height)));
  std::unordered_set<const layout::Route*> captioned;
  for (const Picture::Edge& edge : picture.edges) {
    const layout::Route& route = scene.route_of(edge);
    const Scene::WholeCaption& caption = scene.caption_of(edge);
    edges.push_back({captioned.insert(&route).second ? caption.text : "",
                     fmt::format(R"(,pos="{}",lp="{}",arrowsize=0.67)", spline_along(route.points),
                                 dot_centre(caption.box))});
  }
}

}  // namespace graph
