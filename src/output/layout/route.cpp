#include "output/layout/route.h"

#include <algorithm>

#include "output/layout/channels.h"

namespace graph::layout {
namespace {

constexpr Length level_spacing = 10;
constexpr Length loop_padding = grid + grid / 2;
constexpr Length sidestep = grid / 2;

/// Appends a point. If the line runs straight on through the last point, the new point replaces it.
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
    for (const VertexId id : network_.vertices.ids()) add_segments(id);
    add_loops();
    stack_bands(stack_segments(segments_, bands_.size()));

    Layout layout;
    for (const VertexId id : network_.vertices.ids()) {
      boxes_[id].y = band(layers_.of[id]).top;
      if (!network_.vertices[id].is_label) layout.nodes.add(boxes_[id]);
    }
    for (const auto& [top, bottom] : borders_)
      layout.loops.push_back({segments_[top].from, y_of(segments_[top]),
                              segments_[top].to - segments_[top].from,
                              y_of(segments_[bottom]) - y_of(segments_[top])});
    for (const LinkId id : network_.links.ids())
      if (!network_.vertices[network_.links[id].from].is_label) layout.routes.push_back(trace(id));
    return layout;
  }

 private:
  /// A layer, and the channel above it.
  struct Band {
    Length margin_above = grid;  // above the channel's levels
    Length margin_below = grid;
    Length height = 0;
    Length first_level = 0;
    Length top = 0;
  };

  Band& band(Length layer) { return bands_[static_cast<std::size_t>(layer)]; }
  Length y_of(const Segment& segment) {
    return band(segment.channel).first_level + level_spacing * segment.level;
  }

  [[nodiscard]] Length line_of(VertexId id) const { return boxes_[id].x + network_.anchor(id); }
  [[nodiscard]] bool has_one_port(VertexId id) const {
    return network_.vertices[id].is_label || network_.is_sideways();
  }

  void add_box(VertexId id) {
    const Vertex& vertex = network_.vertices[id];
    boxes_.add({lines_[columns_.of[id]] + columns_.indent[id] - network_.anchor(id), 0,
                vertex.size.width, vertex.size.height});
    Band& own = band(layers_.of[id]);
    own.height = std::max(own.height, vertex.size.height);
    if (vertex.is_label) return;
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
  void add_segments(VertexId from) {
    const Vertex& vertex = network_.vertices[from];
    if (vertex.is_fan || vertex.is_label) {
      for (const LinkId id : vertex.links) add_segments(id, line_of(from));
      return;
    }
    Length least = line_of(from);
    Length most = boxes_[from].right();
    for (const Link& link : network_.links[vertex.links]) most -= link.room;
    for (const LinkId id : vertex.links) {
      const Length x = std::clamp(heading_for(id), least, most);
      add_segments(id, x);
      least = x + network_.links[id].room;
      most += network_.links[id].room;
    }
  }

  void add_segments(LinkId id, Length start) {
    const Link& link = network_.links[id];
    const bool climbs = layers_.climbs(link);
    const auto down =
        network_.vertices[link.from].is_fan ? Segment::Kind::fan : Segment::Kind::forward;
    const SegmentId first = segments_.next_id();
    Length x = start;
    if (!layers_.is_short(link)) {
      x = lines_[columns_.track[id]];
      segments_.add(
          {layers_.of[link.from] + 1, climbs ? Segment::Kind::departure : down, start, x});
    }
    segments_.add(
        {layers_.of[link.to], climbs ? Segment::Kind::arrival : down, x, entrance(link, x)});
    segments_of_.add({first, segments_.next_id()});
  }

  /// The innermost loop that a link does not leave.
  [[nodiscard]] LoopId loop_around(LinkId id) const {
    const VertexId to = network_.links[id].to;
    const Nesting::LinkKind kind = nesting_.kind_of(id);
    if (kind == Nesting::LinkKind::from_dead_code) return no_id<LoopId>;
    return kind == Nesting::LinkKind::back ? nesting_.loop_of(to) : nesting_.loop_outside(to);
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
      const SegmentId top = segments_.add({first_layer, Segment::Kind::loop_top, left, right});
      borders_.emplace_back(
          top, segments_.add({layers_.last_of[id] + 1, Segment::Kind::loop_bottom, left, right}));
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

  /// Traces a segment. A blocked end moves half a grid step aside, and moves back at the foot of
  /// the channel unless it ends on a box.
  void cross(const Segment& segment, bool ends_on_box, std::vector<Point>& points) {
    if (segment.from == segment.to) return;
    const Length y = y_of(segment);
    const Length foot = band(segment.channel).top - sidestep;
    const Length from = segment.from + (segment.is_from_blocked ? sidestep : 0);
    const Length to = segment.to + (segment.is_to_blocked ? sidestep : 0);
    if (segment.is_from_blocked)
      for (const Length x : {segment.from, from}) extend(points, {x, foot});
    for (const Length x : {from, to}) extend(points, {x, y});
    if (segment.is_to_blocked && !ends_on_box)
      for (const Length x : {to, segment.to}) extend(points, {x, foot});
  }

  void follow(LinkId id, std::vector<Point>& points) {
    const VertexId to = network_.links[id].to;
    for (const SegmentId segment : segments_of_[id])
      cross(segments_[segment],
            segment == segments_of_[id].back() && !network_.vertices[to].is_label, points);
    extend(points, {points.back().x, boxes_[to].y});
  }

  Route trace(LinkId id) {
    const Link& link = network_.links[id];
    const Point start = {segments_[segments_of_[id].first].from, boxes_[link.from].bottom()};
    Route route{{start}, {start.x + sidestep, start.y + 1}};
    follow(id, route.points);
    if (const Vertex& label = network_.vertices[link.to]; label.is_label) {
      route.caption = {boxes_[link.to].x + sidestep, boxes_[link.to].y};
      id = label.links.first;
      follow(id, route.points);
    }
    if (nesting_.kind_of(id) == Nesting::LinkKind::back) route.cycle = {Mark::back_edge};
    if (nesting_.kind_of(id) == Nesting::LinkKind::irreducible)
      route.cycle = {Mark::irreducible_edge};
    return route;
  }

  const Network& network_;
  const Nesting& nesting_;
  const Layers& layers_;
  const Columns& columns_;
  const IdVector<ColumnId, Length>& lines_;
  std::vector<Band> bands_;
  IdVector<VertexId, Box> boxes_;
  IdVector<SegmentId, Segment> segments_;
  IdVector<LinkId, IdRange<SegmentId>> segments_of_;
  std::vector<std::pair<SegmentId, SegmentId>> borders_;  // each loop's top and bottom
};

}  // namespace

Layout route(const Network& network, const Nesting& nesting, const Layers& layers,
             const Columns& columns, const IdVector<ColumnId, Length>& lines) {
  return Router(network, nesting, layers, columns, lines).run();
}

}  // namespace graph::layout
