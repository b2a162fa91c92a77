#include "output/layout/network.h"

#include <algorithm>
#include <span>

#include "support/take_while.h"

namespace graph::layout {
namespace {

constexpr Size largest_port_caption = {96, 16};
constexpr Length caption_gap = 4;

bool needs_fan(std::span<const MergedEdge> edges) {
  const auto removed = std::count_if(edges.begin(), edges.end(),
                                     [](const MergedEdge& edge) { return edge.is_removed; });
  return std::max(removed, std::ssize(edges) - removed) > 2 ||
         std::any_of(edges.begin(), edges.end(), [](const MergedEdge& edge) {
           return edge.caption.width > largest_port_caption.width ||
                  edge.caption.height > largest_port_caption.height;
         });
}

Size label_size(Size caption) {
  return {caption.width == 0 ? 0 : caption.width + caption_gap, caption.height};
}

}  // namespace

Network::Network(const InputGraph& input) : kind(input.kind) {
  for (const Size size : input.nodes) vertices.add({size});
  std::vector<Link> from_labels;
  std::span<const MergedEdge> rest = input.edges;
  for (const NodeId node : input.nodes.ids()) {
    const auto from = static_cast<VertexId>(node);
    const auto edges = take_while(rest, [&](const MergedEdge& edge) { return edge.from == node; });
    const bool is_fan = kind != Picture::Kind::flow || needs_fan(edges);
    const LinkId first = links.next_id();
    for (const MergedEdge& edge : edges) {
      const auto to = static_cast<VertexId>(edge.to);
      if (!is_fan) {
        const Length room = up_to_grid(edge.caption.width + 2 * caption_gap);
        links.add(
            {from, to, std::max(room, 2 * grid), edge.is_rare, edge.is_removed, edge.frequency});
        continue;
      }
      const VertexId label = vertices.add({.size = label_size(edge.caption), .is_label = true});
      links.add({from, label, 0, edge.is_rare, false, edge.frequency});
      from_labels.push_back({label, to, 0, false, edge.is_removed, edge.frequency});
    }
    vertices[from].links = {first, links.next_id()};
    vertices[from].is_fan = is_fan;
    if (!is_sideways()) fit_to_ports(vertices[from]);
  }
  for (const Link& link : from_labels) {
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
  if (vertices[id].is_label) return 0;
  return is_sideways() ? vertices[id].size.width / 2 : port_inset;
}

}  // namespace graph::layout
