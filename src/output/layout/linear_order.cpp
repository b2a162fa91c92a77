#include "output/layout/linear_order.h"

#include <set>

#include "output/layout/nesting.h"

namespace graph::layout {
namespace {

/// Kahn's topological sort, with a set of ready vertices for each loop.
class Lister {
 public:
  Lister(const Network& network, const Nesting& nesting)
      : network_(network),
        nesting_(nesting),
        waiting_for_(network.vertices.size(), 0),
        ready_(nesting.loops().size() + 1) {
    for (const LinkId id : network.links.ids())
      if (is_forward(id)) ++waiting_for_[network.links[id].to];
    for (const VertexId id : network.vertices.ids())
      if (waiting_for_[id] == 0 && !network.vertices[id].is_label)
        ready_in(nesting.loop_outside(id)).insert(rank_of(id));
  }

  std::vector<ListedNode> run() {
    std::vector<ListedNode> listed;
    LoopId loop = no_id<LoopId>;
    for (VertexId hottest = no_id<VertexId>;;) {
      while (ready_in(loop).empty() && loop != no_id<LoopId>) loop = nesting_.loops()[loop].parent;
      std::set<Rank>& ready = ready_in(loop);
      if (ready.empty()) return listed;
      const bool goes_on = hottest != no_id<VertexId> && ready.contains(rank_of(hottest));
      const VertexId id = goes_on ? hottest : ready.begin()->second;
      ready.erase(rank_of(id));
      loop = nesting_.loop_of(id);
      listed.push_back({static_cast<NodeId>(id), nesting_.depth(id), nesting_.is_header(id)});
      hottest = release_successors(id);
    }
  }

 private:
  using Rank = std::pair<bool, VertexId>;  // Dead code comes last.

  [[nodiscard]] Rank rank_of(VertexId id) const { return {nesting_.is_dead(id), id}; }
  [[nodiscard]] bool is_forward(LinkId id) const {
    return nesting_.kind_of(id) == Nesting::LinkKind::forward;
  }
  std::set<Rank>& ready_in(LoopId loop) {
    return loop == no_id<LoopId> ? ready_.back() : ready_[index_of(loop)];
  }

  /// Returns the hottest successor, if the edges have any heat.
  VertexId release_successors(VertexId from) {
    VertexId hottest = no_id<VertexId>;
    double most = 0;
    for (LinkId id : network_.vertices[from].links) {
      // A label vertex is no node, and only stands on the way to one.
      if (const Vertex& next = network_.vertices[network_.links[id].to]; next.is_label)
        id = next.links.first;
      if (!is_forward(id)) continue;
      const Link& link = network_.links[id];
      if (--waiting_for_[link.to] > 0) continue;
      ready_in(nesting_.loop_outside(link.to)).insert(rank_of(link.to));
      if (link.frequency <= most) continue;
      most = link.frequency;
      hottest = link.to;
    }
    return hottest;
  }

  const Network& network_;
  const Nesting& nesting_;
  IdVector<VertexId, std::uint32_t> waiting_for_;
  std::vector<std::set<Rank>> ready_;
};

}  // namespace

std::vector<ListedNode> linear_order(const InputGraph& input) {
  if (input.nodes.empty()) return {};
  const Network network(input);
  return Lister(network, Nesting(network)).run();
}

}  // namespace graph::layout
