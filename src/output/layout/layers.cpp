#include "output/layout/layers.h"

#include <algorithm>
#include <cmath>

#include "passes/depth_first.h"

namespace graph::layout {
namespace {

/// A fan with more edges than this is folded into rows.
constexpr std::size_t widest_fan = 6;

/// Finds longest paths through the forward links, with one more vertex for the end of each loop.
class Layerer {
 public:
  Layerer(const Network& network, const Nesting& nesting, Layers& layers)
      : network_(network),
        nesting_(nesting),
        layers_(layers),
        below_(network.vertices.size() + nesting.loops().size(), constraints()),
        delays_(network.vertices.size()) {
    DepthFirst<VertexId> search(below_);
    for (const VertexId id : below_.nodes()) search.search_from(id);
    bottom_up_ = std::move(search.postorder);
  }

  void run() {
    descend();
    if (fold_fans()) descend();
    sink_dead_code();
    for (const VertexId id : network_.vertices.ids()) layers_.of.add(levels_[id]);
    for (const LoopId id : nesting_.loops().ids()) layers_.last_of.add(levels_[end_of(id)]);
  }

 private:
  [[nodiscard]] bool is_end(VertexId id) const { return id >= network_.vertices.next_id(); }
  [[nodiscard]] VertexId end_of(LoopId loop) const {
    return id_at<VertexId>(network_.vertices.size() + index_of(loop));
  }

  [[nodiscard]] std::vector<Arc<VertexId>> constraints() const {
    std::vector<Arc<VertexId>> arcs;
    for (const LinkId id : network_.links.ids()) {
      if (nesting_.kind_of(id) != Nesting::LinkKind::forward) continue;
      const Link& link = network_.links[id];
      const LoopId left = nesting_.loop_left(link.from, link.to);
      arcs.push_back({left == no_id<LoopId> ? link.from : end_of(left), link.to});
    }
    for (const VertexId id : network_.vertices.ids())
      if (nesting_.depth(id) > 0) arcs.push_back({id, end_of(nesting_.loop_of(id))});
    for (const LoopId id : nesting_.loops().ids())
      if (const LoopId parent = nesting_.loops()[id].parent; parent != no_id<LoopId>)
        arcs.push_back({end_of(id), end_of(parent)});
    return arcs;
  }

  void descend() {
    levels_ = IdVector<VertexId, Length>(below_.size());
    std::for_each(bottom_up_.rbegin(), bottom_up_.rend(), [&](VertexId from) {
      for (const VertexId to : below_[from])
        levels_[to] = std::max(levels_[to], levels_[from] + (is_end(to) ? 0 : 1 + delays_[to]));
    });
  }

  /// For each vertex, the lowest level of what it dominates within its own loop.
  [[nodiscard]] IdVector<VertexId, Length> find_lowest() const {
    IdVector<VertexId, Length> lowest = levels_;
    for (const VertexId id : bottom_up_) {
      if (is_end(id) || nesting_.dominator(id) == no_id<VertexId>) continue;
      VertexId above = nesting_.dominator(id);
      if (const LoopId left = nesting_.loop_left(above, id); left != no_id<LoopId>)
        above = nesting_.loops()[left].header;
      lowest[above] = std::max(lowest[above], lowest[id]);
    }
    return lowest;
  }

  bool fold_fans() {
    if (network_.is_sideways()) return false;
    IdVector<VertexId, Length> lowest;
    for (const VertexId id : network_.vertices.ids()) {
      if (network_.vertices[id].links.size() <= widest_fan) continue;
      std::vector<VertexId> labels;
      for (const Link& link : network_.links[network_.vertices[id].links])
        if (nesting_.depth(link.to) == nesting_.depth(id)) labels.push_back(link.to);
      if (labels.size() <= widest_fan) continue;
      if (lowest.empty()) lowest = find_lowest();
      layers_.is_folded[id] = true;
      fold(labels, lowest);
    }
    return !lowest.empty();
  }

  void fold(const std::vector<VertexId>& labels, const IdVector<VertexId, Length>& lowest) {
    // Blocks are wider than they are tall, so this gives about the shape of a screen.
    const auto columns = std::max<std::size_t>(
        4, static_cast<std::size_t>(std::sqrt(static_cast<double>(labels.size()) / 2)));
    Length delay = 0;
    Length next_delay = 0;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (i % columns == 0) delay = next_delay;
      delays_[labels[i]] = delay;
      layers_.row[labels[i]] = static_cast<Length>(i / columns + 1);
      next_delay = std::max(next_delay, delay + lowest[labels[i]] - levels_[labels[i]] + 1);
    }
  }

  /// Layering puts dead code at the top, but it is easier to read just above the block that it
  /// leads to.
  void sink_dead_code() {
    for (const VertexId id : bottom_up_) {
      if (is_end(id) || !nesting_.is_dead(id) || nesting_.depth(id) > 0) continue;
      const auto links = network_.links[network_.vertices[id].links];
      if (links.empty()) continue;
      Length highest = levels_[links[0].to];
      for (const Link& link : links) highest = std::min(highest, levels_[link.to]);
      levels_[id] = std::max(levels_[id], highest - 1);
    }
  }

  const Network& network_;
  const Nesting& nesting_;
  Layers& layers_;
  Adjacency<VertexId> below_;
  IdVector<VertexId, Length> delays_;
  std::vector<VertexId> bottom_up_;
  IdVector<VertexId, Length> levels_;
};

}  // namespace

Layers::Layers(const Network& network, const Nesting& nesting)
    : row(network.vertices.size()), is_folded(network.vertices.size()) {
  Layerer(network, nesting, *this).run();
  for (const VertexId id : network.vertices.ids()) top_down.push_back(id);
  std::stable_sort(top_down.begin(), top_down.end(),
                   [&](VertexId a, VertexId b) { return of[a] < of[b]; });
  count = of[top_down.back()] + 1;
}

}  // namespace graph::layout
