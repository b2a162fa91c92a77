#include "output/layout/network.h"

#include <algorithm>
#include <span>

#include "support/take_while.h"

namespace graph::layout {
namespace {

constexpr Size largest_port_caption = {96, 16};
constexpr Length caption_gap = 4;

bool needs_fan(std::span<const Way> ways) {
  const auto removed =
      std::count_if(ways.begin(), ways.end(), [](const Way& way) { return way.is_removed; });
  return std::max(removed, std::ssize(ways) - removed) > 2 ||
         std::any_of(ways.begin(), ways.end(), [](const Way& way) {
           return way.caption.width > largest_port_caption.width ||
                  way.caption.height > largest_port_caption.height;
         });
}

Size tag_size(Size caption) {
  return {caption.width == 0 ? 0 : caption.width + caption_gap, caption.height};
}

}  // namespace

Network::Network(const Outline& outline) : kind(outline.kind) {
  for (const Size size : outline.nodes) vertices.add({size});
  std::vector<Link> from_tags;
  std::span<const Way> rest = outline.ways;
  for (const NodeId node : outline.nodes.ids()) {
    const auto from = static_cast<VertexId>(node);
    const auto ways = take_while(rest, [&](const Way& way) { return way.from == node; });
    const bool is_fan = kind != Picture::Kind::flow || needs_fan(ways);
    const LinkId first = links.next_id();
    for (const Way& way : ways) {
      const auto to = static_cast<VertexId>(way.to);
      if (!is_fan) {
        const Length room = up_to_grid(way.caption.width + 2 * caption_gap);
        links.add({from, to, std::max(room, 2 * grid), way.is_rare, way.is_removed});
        continue;
      }
      const VertexId tag = vertices.add({.size = tag_size(way.caption), .is_tag = true});
      links.add({from, tag, 0, way.is_rare});
      from_tags.push_back({tag, to, 0, false, way.is_removed});
    }
    vertices[from].links = {first, links.next_id()};
    vertices[from].is_fan = is_fan;
    if (!is_sideways()) fit_to_ports(vertices[from]);
  }
  for (const Link& link : from_tags) {
    const LinkId id = links.add(link);
    vertices[link.from].links = {id, links.next_id()};
  }
}

void Network::fit_to_ports(Vertex& vertex) const {
  Length least = port_inset;
  for (const Link& link : links[vertex.links]) least += link.room;
  vertex.size.width = up_to_grid(std::max({vertex.size.width, least, 2 * port_inset}));
}

Length Network::anchor(VertexId id) const {
  if (vertices[id].is_tag) return 0;
  return is_sideways() ? vertices[id].size.width / 2 : port_inset;
}

}  // namespace graph::layout
