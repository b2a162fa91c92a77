#include "output/layout/layout.h"

#include <algorithm>
#include <utility>

#include "output/layout/route.h"

namespace graph::layout {
namespace {

constexpr Length page_margin = 16;

void swap_axes(Size& size) { std::swap(size.width, size.height); }
void swap_axes(Point& point) { std::swap(point.x, point.y); }

/// The steps know only a flow that runs down. For a flow that runs right, the axes are swapped
/// before those steps and swapped back after them.
void swap_axes(InputGraph& input) {
  for (Size& size : input.nodes) swap_axes(size);
  for (MergedEdge& edge : input.edges) swap_axes(edge.caption);
}

void swap_axes(Layout& layout) {
  swap_axes(layout.size);
  for (Box& box : layout.nodes) box = {box.y, box.x, box.height, box.width};
  for (Route& route : layout.routes) {
    swap_axes(route.caption);
    for (Point& point : route.points) swap_axes(point);
  }
}

Overhangs find_overhangs(const Nesting& nesting, const Columns& columns,
                         const IdVector<ColumnId, Length>& lines) {
  const auto line_of = [&](VertexId id) { return lines[columns.of[id]] + columns.indent[id]; };
  Overhangs overhangs(nesting.loops().size());
  for (const VertexId id : columns.of.ids())
    if (const LoopId loop = nesting.loop_outside(id); loop != no_id<LoopId>)
      overhangs[loop] =
          std::max(overhangs[loop], line_of(nesting.loops()[loop].header) - line_of(id));
  return overhangs;
}

/// How far a loop has to be indented shows only once its body has been packed. With heat, its cold
/// blocks hang out to the left instead, so that the hot path stays in line.
Layout place(const Network& network, const Nesting& nesting, const Layers& layers) {
  const Spines spines(network, nesting, layers);
  const Overhangs none(nesting.loops().size());
  Columns columns(network, nesting, layers, spines, none);
  IdVector<ColumnId, Length> lines = pack(columns);
  const bool has_heat = std::any_of(network.links.begin(), network.links.end(),
                                    [](const Link& link) { return link.frequency > 0; });
  const Overhangs overhangs = has_heat ? none : find_overhangs(nesting, columns, lines);
  if (!std::equal(none.begin(), none.end(), overhangs.begin())) {
    columns = Columns(network, nesting, layers, spines, overhangs);
    lines = pack(columns);
  }
  return route(network, nesting, layers, columns, lines);
}

/// Finds the bounding box of all that is drawn, and moves the drawing to the origin.
void frame(Layout& layout, const InputGraph& input) {
  Point least = {INT64_MAX, INT64_MAX};
  Point most = {INT64_MIN, INT64_MIN};
  const auto include = [&](Box box) {
    least = {std::min(least.x, box.x), std::min(least.y, box.y)};
    most = {std::max(most.x, box.right()), std::max(most.y, box.bottom())};
  };
  std::for_each(layout.nodes.begin(), layout.nodes.end(), include);
  std::for_each(layout.loops.begin(), layout.loops.end(), include);
  for (std::size_t i = 0; i < layout.routes.size(); ++i) {
    const Route& route = layout.routes[i];
    const Size caption = input.edges[i].caption;
    include({route.caption.x, route.caption.y, caption.width, caption.height});
    for (const Point point : route.points) include({point.x, point.y});
  }
  layout.size = {most.x - least.x + 2 * page_margin, most.y - least.y + 2 * page_margin};

  const auto move = [&](auto& place) {
    place.x += page_margin - least.x;
    place.y += page_margin - least.y;
  };
  std::for_each(layout.nodes.begin(), layout.nodes.end(), move);
  std::for_each(layout.loops.begin(), layout.loops.end(), move);
  for (Route& route : layout.routes) {
    move(route.caption);
    std::for_each(route.points.begin(), route.points.end(), move);
  }
}

}  // namespace

Layout lay_out(InputGraph input) {
  if (input.nodes.empty()) return {{2 * page_margin, 2 * page_margin}, {}, {}, {}};
  const bool is_sideways = input.kind == Picture::Kind::calls;
  if (is_sideways) swap_axes(input);
  const Network network(input);
  const Nesting nesting(network);
  Layout layout = place(network, nesting, Layers(network, nesting));
  frame(layout, input);
  if (is_sideways) swap_axes(layout);
  return layout;
}

Layout lay_out_as_list(const InputGraph& input) {
  constexpr Length gap = 12;
  if (input.nodes.empty()) return lay_out(input);
  Length width = 0;
  for (const Size size : input.nodes) width = std::max(width, size.width);
  Layout layout;
  Length top = 0;
  for (const Size size : input.nodes) {
    layout.nodes.add({0, top, width, size.height});
    top += size.height + gap;
  }
  frame(layout, input);
  return layout;
}

}  // namespace graph::layout
