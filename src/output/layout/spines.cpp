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
    for (const VertexId id : layers_.top_down) offer_feeds(id);
    std::for_each(layers_.top_down.rbegin(), layers_.top_down.rend(),
                  [&](VertexId id) { compete(id); });
    for (const VertexId id : layers_.top_down)
      if (spines_.head[id] == no_id<VertexId>) follow(id);
  }

 private:
  /// What a spine goes on with once it has run out, and the layer that this has to be below.
  struct Sequel {
    VertexId vertex;
    Length floor;
  };

  [[nodiscard]] bool is_rare(const Link& link) const { return link.is_rare || is_rare_[link.from]; }

  [[nodiscard]] std::tuple<bool, Length> merit_as_feed(const Link& link) const {
    if (link.is_rare) return {false, -layers_.of[link.from]};
    const LoopId left = nesting_.loop_left(link.from, link.to);
    return {!is_rare(link), left == no_id<LoopId> ? layers_.of[link.from] : layers_.last_of[left]};
  }

  /// A vertex hangs from the nearest of its usual predecessors, and a handler of exceptions from
  /// the first, so that it lies outside all that it serves.
  void offer_feeds(VertexId from) {
    for (const LinkId id : network_.vertices[from].links) {
      if (nesting_.course(id) != Nesting::Course::forward) continue;
      const Link& link = network_.links[id];
      LinkId& feed = spines_.feed[link.to];
      if (feed != no_id<LinkId> && merit_as_feed(link) <= merit_as_feed(network_.links[feed]))
        continue;
      feed = id;
      is_rare_[link.to] = is_rare(link);
    }
  }

  /// Of a folded fan's tags it is the first in the last row, and of equals the first branch.
  [[nodiscard]] auto merit(VertexId id) const {
    const Length reach = layers_.row[id] > 0 || network_.is_sideways() ? 0 : reach_[id];
    return std::tuple(layers_.row[id], !is_rare_[id], reach, -Length{index_of(spines_.feed[id])});
  }

  void keep_better(VertexId& best, VertexId rival) const {
    if (best == no_id<VertexId> || merit(rival) > merit(best)) best = rival;
  }

  void compete(VertexId id) {
    if (spines_.feed[id] == no_id<LinkId>) return;
    VertexId above = network_.links[spines_.feed[id]].from;
    const LoopId left = nesting_.loop_left(above, id);
    keep_better(left == no_id<LoopId> ? next_[above] : after_loop_[left], id);
    if (left != no_id<LoopId>) above = nesting_.loops()[left].header;
    if (is_rare_[id] == is_rare_[above]) reach_[above] = std::max(reach_[above], reach_[id]);

    const VertexId fan = nesting_.dominator(id);
    if (fan != no_id<VertexId> && layers_.is_folded[fan] && !network_.vertices[id].is_tag &&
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
        sequels_.push_back({after_loop_[loop], layers_.last_of[loop]});
      }
      if (layers_.is_folded[id]) sequels_.push_back({after_fan_[id], 0});
      if (is_free(next_[id])) spines_.onward[id] = spines_.feed[next_[id]];
      id = is_free(next_[id]) ? next_[id] : take_sequel(layers_.of[id]);
    }
  }

  VertexId take_sequel(Length floor) {
    while (!sequels_.empty()) {
      const Sequel sequel = sequels_.back();
      sequels_.pop_back();
      floor = std::max(floor, sequel.floor);
      if (is_free(sequel.vertex) && layers_.of[sequel.vertex] > floor) return sequel.vertex;
    }
    return no_id<VertexId>;
  }

  const Network& network_;
  const Nesting& nesting_;
  const Layers& layers_;
  Spines& spines_;
  IdVector<VertexId, bool> is_rare_;  // only rare links lead to it
  IdVector<VertexId, Length> reach_;  // the lowest layer of what hangs from it
  IdVector<VertexId, VertexId> next_;
  IdVector<VertexId, VertexId> after_fan_;
  IdVector<LoopId, VertexId> after_loop_;
  std::vector<Sequel> sequels_;
};

}  // namespace

Spines::Spines(const Network& network, const Nesting& nesting, const Layers& layers)
    : head(network.vertices.size(), no_id<VertexId>),
      feed(network.vertices.size(), no_id<LinkId>),
      onward(feed) {
  SpineFinder(network, nesting, layers, *this).run();
}

}  // namespace graph::layout
