#include "output/layout/spines.h"

#include <algorithm>
#include <tuple>

namespace graph::layout {
namespace {

class SpineFinder {
 public:
  SpineFinder(const Network& network, const Nesting& nesting, const Layers& layers, Spines& spines)
      : network_(network),
        nesting_(nesting),
        layers_(layers),
        spines_(spines),
        is_rare_(network.vertices.size()),
        reach_(layers.of),
        next_(network.vertices.size(), no_id<VertexId>),
        after_fan_(next_),
        after_loop_(nesting.loops().size(), no_id<VertexId>) {}

  void run() {
    for (const VertexId id : layers_.top_down) offer_parent_links(id);
    std::for_each(layers_.top_down.rbegin(), layers_.top_down.rend(),
                  [&](VertexId id) { offer_as_next(id); });
    for (const VertexId id : layers_.top_down)
      if (spines_.head[id] == no_id<VertexId>) follow(id);
  }

 private:
  /// A vertex at which a spine can go on after it has run out, if the vertex lies below `floor`.
  struct Continuation {
    VertexId vertex;
    Length floor;
  };

  [[nodiscard]] bool is_rare(const Link& link) const { return link.is_rare || is_rare_[link.from]; }

  [[nodiscard]] std::tuple<bool, double, Length> priority_as_parent(const Link& link) const {
    if (link.is_rare) return {false, 0, -layers_.of[link.from]};
    const LoopId left = nesting_.loop_left(link.from, link.to);
    return {!is_rare(link), link.frequency,
            left == no_id<LoopId> ? layers_.of[link.from] : layers_.last_of[left]};
  }

  /// A vertex hangs from the hottest of its usual predecessors, or else from the nearest. An
  /// exception handler hangs from its first predecessor instead, so that it lies outside all the
  /// code that it serves.
  void offer_parent_links(VertexId from) {
    for (const LinkId id : network_.vertices[from].links) {
      if (nesting_.kind_of(id) != Nesting::LinkKind::forward) continue;
      const Link& link = network_.links[id];
      LinkId& parent_link = spines_.parent_link[link.to];
      if (parent_link != no_id<LinkId> &&
          priority_as_parent(link) <= priority_as_parent(network_.links[parent_link]))
        continue;
      parent_link = id;
      is_rare_[link.to] = is_rare(link);
    }
  }

  /// Ranks the vertices that could come next on a spine. In a folded fan, the first vertex of the
  /// last row wins. Where all else is equal, the first branch wins.
  [[nodiscard]] auto priority(VertexId id) const {
    const Length reach = layers_.row[id] > 0 || network_.is_sideways() ? 0 : reach_[id];
    return std::tuple(layers_.row[id], !is_rare_[id],
                      network_.links[spines_.parent_link[id]].frequency, reach,
                      -Length{index_of(spines_.parent_link[id])});
  }

  void keep_better(VertexId& best, VertexId rival) const {
    if (best == no_id<VertexId> || priority(rival) > priority(best)) best = rival;
  }

  void offer_as_next(VertexId id) {
    if (spines_.parent_link[id] == no_id<LinkId>) return;
    VertexId above = network_.links[spines_.parent_link[id]].from;
    const LoopId left = nesting_.loop_left(above, id);
    keep_better(left == no_id<LoopId> ? next_[above] : after_loop_[left], id);
    if (left != no_id<LoopId>) above = nesting_.loops()[left].header;
    if (is_rare_[id] == is_rare_[above]) reach_[above] = std::max(reach_[above], reach_[id]);

    const VertexId fan = nesting_.dominator(id);
    if (fan != no_id<VertexId> && layers_.is_folded[fan] && !network_.vertices[id].is_label &&
        nesting_.loop_left(fan, id) == no_id<LoopId>)
      keep_better(after_fan_[fan], id);
  }

  [[nodiscard]] bool is_free(VertexId id) const {
    return id != no_id<VertexId> && spines_.head[id] == no_id<VertexId>;
  }

  void follow(VertexId head) {
    for (VertexId id = head; id != no_id<VertexId>;) {
      spines_.head[id] = head;
      if (nesting_.is_header(id)) {
        const LoopId loop = nesting_.loop_of(id);
        continuations_.push_back({after_loop_[loop], layers_.last_of[loop]});
      }
      if (layers_.is_folded[id]) continuations_.push_back({after_fan_[id], 0});
      if (is_free(next_[id])) spines_.next_link[id] = spines_.parent_link[next_[id]];
      id = is_free(next_[id]) ? next_[id] : take_continuation(layers_.of[id]);
    }
  }

  VertexId take_continuation(Length floor) {
    while (!continuations_.empty()) {
      const Continuation continuation = continuations_.back();
      continuations_.pop_back();
      floor = std::max(floor, continuation.floor);
      if (is_free(continuation.vertex) && layers_.of[continuation.vertex] > floor)
        return continuation.vertex;
    }
    return no_id<VertexId>;
  }

  const Network& network_;
  const Nesting& nesting_;
  const Layers& layers_;
  Spines& spines_;
  IdVector<VertexId, bool> is_rare_;  // Only rare links lead to the vertex.
  IdVector<VertexId, Length> reach_;  // the lowest layer of what hangs from it
  IdVector<VertexId, VertexId> next_;
  IdVector<VertexId, VertexId> after_fan_;
  IdVector<LoopId, VertexId> after_loop_;
  std::vector<Continuation> continuations_;
};

}  // namespace

Spines::Spines(const Network& network, const Nesting& nesting, const Layers& layers)
    : head(network.vertices.size(), no_id<VertexId>),
      parent_link(network.vertices.size(), no_id<LinkId>),
      next_link(parent_link) {
  SpineFinder(network, nesting, layers, *this).run();
}

}  // namespace graph::layout
