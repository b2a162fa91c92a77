#include "output/layout/route.h"

#include <algorithm>

#include "output/layout/channels.h"

namespace graph::layout {
namespace {

constexpr Length level_spacing = 10;
constexpr Length loop_padding = grid + grid / 2;
constexpr Length sidestep = grid / 2;

/// A point that makes no corner replaces the one before it.
void extend(std::vector<Point>& points, Point next) {
  if (!points.empty() && points.back() == next) return;
  if (points.size() > 1) {
    const Point before = points[points.size() - 2];
    if (before.x == next.x || before.y == next.y) points.pop_back();
  }
  points.push_back(next);
}

class Router {
 public:
  Router(const Network& network, const Nesting& nesting, const Layers& layers,
         const Columns& columns, const IdVector<ColumnId, Length>& lines)
      : network_(network),
        nesting_(nesting),
        layers_(layers),
        columns_(columns),
        lines_(lines),
        bands_(static_cast<std::size_t>(layers.count) + 1) {}

  Layout run() {
    for (const VertexId id : network_.vertices.ids()) add_box(id);
    for (const VertexId id : network_.vertices.ids()) add_hops(id);
    add_loops();
    stack_bands(stack_hops(hops_, bands_.size()));

    Layout layout;
    for (const VertexId id : network_.vertices.ids()) {
      boxes_[id].y = band(layers_.of[id]).top;
      if (!network_.vertices[id].is_tag) layout.nodes.add(boxes_[id]);
    }
    for (const auto& [top, bottom] : borders_)
      layout.loops.push_back({hops_[top].from, y_of(hops_[top]), hops_[top].to - hops_[top].from,
                              y_of(hops_[bottom]) - y_of(hops_[top])});
    for (const LinkId id : network_.links.ids())
      if (!network_.vertices[network_.links[id].from].is_tag) layout.routes.push_back(trace(id));
    return layout;
  }

 private:
  /// A layer, and the channel above it.
  struct Band {
    Length margin_above = grid;  // of the channel's levels
    Length margin_below = grid;
    Length height = 0;
    Length first_level = 0;
    Length top = 0;
  };

  Band& band(Length layer) { return bands_[static_cast<std::size_t>(layer)]; }
  Length y_of(const Hop& hop) { return band(hop.channel).first_level + level_spacing * hop.level; }

  [[nodiscard]] Length line_of(VertexId id) const { return boxes_[id].x + network_.anchor(id); }
  [[nodiscard]] bool has_one_port(VertexId id) const {
    return network_.vertices[id].is_tag || network_.is_sideways();
  }

  void add_box(VertexId id) {
    const Vertex& vertex = network_.vertices[id];
    boxes_.add({lines_[columns_.of[id]] + columns_.indent[id] - network_.anchor(id), 0,
                vertex.size.width, vertex.size.height});
    Band& own = band(layers_.of[id]);
    own.height = std::max(own.height, vertex.size.height);
    if (vertex.is_tag) return;
    constexpr Length for_arrow = 16;
    constexpr Length for_caption = 20;
    own.margin_below = for_arrow;
    Length& margin = band(layers_.of[id] + 1).margin_above;
    margin = std::max(margin, vertex.links.size() > 1 && !vertex.is_fan ? for_caption : 12);
  }

  /// The place on a vertex's top that is nearest to `x`. A link that climbs, or that is removed,
  /// gets one of its own.
  [[nodiscard]] Length entrance(const Link& link, Length x) const {
    if (has_one_port(link.to)) return line_of(link.to);
    const Length inset = link.is_removed ? 2 * grid : layers_.climbs(link) ? grid : port_inset;
    return std::clamp(x, boxes_[link.to].x + inset, boxes_[link.to].right() - inset);
  }

  [[nodiscard]] Length heading_for(LinkId id) const {
    const Link& link = network_.links[id];
    return layers_.is_short(link) ? entrance(link, line_of(link.from)) : lines_[columns_.track[id]];
  }

  /// Links leave in their order, each as near to where it is going as the others allow.
  void add_hops(VertexId from) {
    const Vertex& vertex = network_.vertices[from];
    if (vertex.is_fan || vertex.is_tag) {
      for (const LinkId id : vertex.links) add_hops(id, line_of(from));
      return;
    }
    Length least = line_of(from);
    Length most = boxes_[from].right();
    for (const Link& link : network_.links[vertex.links]) most -= link.room;
    for (const LinkId id : vertex.links) {
      const Length x = std::clamp(heading_for(id), least, most);
      add_hops(id, x);
      least = x + network_.links[id].room;
      most += network_.links[id].room;
    }
  }

  void add_hops(LinkId id, Length start) {
    const Link& link = network_.links[id];
    const bool climbs = layers_.climbs(link);
    const auto down = network_.vertices[link.from].is_fan ? Hop::Kind::fan : Hop::Kind::forward;
    const HopId first = hops_.next_id();
    Length x = start;
    if (!layers_.is_short(link)) {
      x = lines_[columns_.track[id]];
      hops_.add({layers_.of[link.from] + 1, climbs ? Hop::Kind::departure : down, start, x});
    }
    hops_.add({layers_.of[link.to], climbs ? Hop::Kind::arrival : down, x, entrance(link, x)});
    hops_of_.add({first, hops_.next_id()});
  }

  /// The innermost loop that a link does not leave.
  [[nodiscard]] LoopId loop_around(LinkId id) const {
    const VertexId to = network_.links[id].to;
    const Nesting::Course course = nesting_.course(id);
    if (course == Nesting::Course::stray) return no_id<LoopId>;
    return course == Nesting::Course::back ? nesting_.loop_of(to) : nesting_.loop_outside(to);
  }

  /// A loop's shading holds its blocks, its inner loops and the tracks that stay in it.
  void add_loops() {
    using Extent = std::pair<Length, Length>;
    IdVector<LoopId, Extent> extents(nesting_.loops().size(), {INT64_MAX, INT64_MIN});
    const auto include = [&](LoopId loop, Extent part, Length padding) {
      if (loop == no_id<LoopId>) return;
      extents[loop] = {std::min(extents[loop].first, part.first - padding),
                       std::max(extents[loop].second, part.second + padding)};
    };
    for (const VertexId id : network_.vertices.ids())
      include(nesting_.loop_of(id), {boxes_[id].x, up_to_grid(boxes_[id].right())}, loop_padding);
    for (const LinkId id : network_.links.ids())
      if (!layers_.is_short(network_.links[id]))
        include(loop_around(id), {heading_for(id), heading_for(id)}, loop_padding);
    for (std::size_t i = extents.size(); i-- > 0;)
      include(nesting_.loops()[id_at<LoopId>(i)].parent, extents[id_at<LoopId>(i)], grid);

    for (const LoopId id : extents.ids()) {
      const auto [left, right] = extents[id];
      const Length first_layer = layers_.of[nesting_.loops()[id].header];
      const HopId top = hops_.add({first_layer, Hop::Kind::loop_top, left, right});
      borders_.emplace_back(
          top, hops_.add({layers_.last_of[id] + 1, Hop::Kind::loop_bottom, left, right}));
    }
  }

  void stack_bands(const std::vector<Length>& levels) {
    Length y = 0;
    for (std::size_t i = 0; i < bands_.size(); ++i) {
      Band& each = bands_[i];
      each.first_level = y + each.margin_above;
      each.top = each.first_level + level_spacing * (levels[i] - 1) + each.margin_below +
                 (levels[i] == 0 ? level_spacing / 2 : 0);
      y = each.top + each.height;
    }
  }

  /// A blocked end steps aside until the channel's foot, or for good if it ends on a box.
  void cross(const Hop& hop, bool ends_on_box, std::vector<Point>& points) {
    if (hop.from == hop.to) return;
    const Length y = y_of(hop);
    const Length foot = band(hop.channel).top - sidestep;
    const Length from = hop.from + (hop.is_from_blocked ? sidestep : 0);
    const Length to = hop.to + (hop.is_to_blocked ? sidestep : 0);
    if (hop.is_from_blocked)
      for (const Length x : {hop.from, from}) extend(points, {x, foot});
    for (const Length x : {from, to}) extend(points, {x, y});
    if (hop.is_to_blocked && !ends_on_box)
      for (const Length x : {to, hop.to}) extend(points, {x, foot});
  }

  void follow(LinkId id, std::vector<Point>& points) {
    const VertexId to = network_.links[id].to;
    for (const HopId hop : hops_of_[id])
      cross(hops_[hop], hop == hops_of_[id].back() && !network_.vertices[to].is_tag, points);
    extend(points, {points.back().x, boxes_[to].y});
  }

  Route trace(LinkId id) {
    const Link& link = network_.links[id];
    const Point start = {hops_[hops_of_[id].first].from, boxes_[link.from].bottom()};
    Route route{{start}, {start.x + sidestep, start.y + 1}};
    follow(id, route.points);
    if (const Vertex& tag = network_.vertices[link.to]; tag.is_tag) {
      route.caption = {boxes_[link.to].x + sidestep, boxes_[link.to].y};
      id = tag.links.first;
      follow(id, route.points);
    }
    if (nesting_.course(id) == Nesting::Course::back) route.cycle = Picture::Cycle::natural;
    if (nesting_.course(id) == Nesting::Course::irreducible)
      route.cycle = Picture::Cycle::irreducible;
    return route;
  }

  const Network& network_;
  const Nesting& nesting_;
  const Layers& layers_;
  const Columns& columns_;
  const IdVector<ColumnId, Length>& lines_;
  std::vector<Band> bands_;
  IdVector<VertexId, Box> boxes_;
  IdVector<HopId, Hop> hops_;
  IdVector<LinkId, IdRange<HopId>> hops_of_;
  std::vector<std::pair<HopId, HopId>> borders_;  // each loop's top and bottom
};

}  // namespace

Layout route(const Network& network, const Nesting& nesting, const Layers& layers,
             const Columns& columns, const IdVector<ColumnId, Length>& lines) {
  return Router(network, nesting, layers, columns, lines).run();
}

}  // namespace graph::layout
