// Lengauer and Tarjan, "A Fast Algorithm for Finding Dominators in a Flowgraph" (1979), in its
// simple form, which takes O(m log n) time on any graph.
#include "passes/dominators.h"

#include <algorithm>

#include "passes/depth_first.h"

namespace graph {
namespace {

/// Works on the vertices' numbers in depth-first preorder, so the root is 0.
class LengauerTarjan {
 public:
  using Vertex = std::uint32_t;

  LengauerTarjan(const Cfg& cfg, const DepthFirst<BlockId>& search)
      : vertices_(search.preorder.size()) {
    IdVector<BlockId, Vertex> number(cfg.size(), none);
    for (Vertex v = 0; v < vertices_.size(); ++v) {
      number[search.preorder[v]] = v;
      vertices_[v].semi = vertices_[v].best = v;
    }
    for (auto w = static_cast<Vertex>(vertices_.size() - 1); w > 0; --w) {
      const BlockId block = search.preorder[w];
      for (const BlockId from : cfg.predecessors[block])
        if (number[from] != none)
          vertices_[w].semi = std::min(vertices_[w].semi, vertices_[evaluate(number[from])].semi);
      link(number[search.parent[block]], w);
    }
    for (Record& w : vertices_)
      if (w.dominator != w.semi) w.dominator = vertices_[w.dominator].dominator;
  }

  [[nodiscard]] Vertex dominator(Vertex v) const { return vertices_[v].dominator; }

 private:
  static constexpr Vertex none = UINT32_MAX;

  struct Record {
    Vertex semi = 0;
    Vertex dominator = 0;
    Vertex ancestor = none;  // in the forest of the vertices done so far
    Vertex best = 0;         // the one with the least `semi` on the way to `ancestor`
    Vertex bucket = none;    // the first of the vertices whose `semi` this one is
    Vertex next_in_bucket = none;
  };

  void link(Vertex parent, Vertex w) {
    vertices_[w].next_in_bucket = std::exchange(vertices_[vertices_[w].semi].bucket, w);
    vertices_[w].ancestor = parent;
    Vertex v = std::exchange(vertices_[parent].bucket, none);
    for (; v != none; v = vertices_[v].next_in_bucket) {
      const Vertex u = evaluate(v);
      vertices_[v].dominator = vertices_[u].semi < vertices_[v].semi ? u : parent;
    }
  }

  /// The vertex with the least `semi` on the path up to the forest's root, which it shortens.
  Vertex evaluate(Vertex v) {
    if (vertices_[v].ancestor == none) return v;
    for (Vertex u = v; vertices_[vertices_[u].ancestor].ancestor != none; u = vertices_[u].ancestor)
      path_.push_back(u);
    for (; !path_.empty(); path_.pop_back()) {
      Record& u = vertices_[path_.back()];
      const Record& above = vertices_[u.ancestor];
      if (vertices_[above.best].semi < vertices_[u.best].semi) u.best = above.best;
      u.ancestor = above.ancestor;
    }
    return vertices_[v].best;
  }

  std::vector<Record> vertices_;
  std::vector<Vertex> path_;
};

}  // namespace

Dominators::Dominators(const Cfg& cfg, BlockId root) : places_(cfg.size()) {
  if (places_.empty()) return;
  DepthFirst<BlockId> search(cfg.successors);
  search.search_from(root);
  const LengauerTarjan solution(cfg, search);
  order_ = std::move(search.preorder);
  for (std::uint32_t v = 1; v < order_.size(); ++v)
    places_[order_[v]].parent = order_[solution.dominator(v)];
  number_subtrees();
}

void Dominators::number_subtrees() {
  // At first `first` counts from the parent's.
  for (const BlockId block : order_) places_[block].size = 1;
  for (std::size_t v = order_.size() - 1; v > 0; --v) {
    Place& place = places_[order_[v]];
    place.first = places_[place.parent].size;
    places_[place.parent].size += place.size;
  }
  for (std::size_t v = 1; v < order_.size(); ++v)
    places_[order_[v]].first += places_[parent(order_[v])].first;
}

}  // namespace graph
