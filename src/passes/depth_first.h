#pragma once

#include <cstdint>
#include <vector>

#include "passes/adjacency.h"

namespace graph {

/// A depth-first search that can start again from several roots, skipping what it has seen.
template <class Id>
class DepthFirst {
 public:
  explicit DepthFirst(const Adjacency<Id>& graph) : parent(graph.size(), no_id<Id>), graph_(graph) {
    preorder.reserve(graph.size());
    postorder.reserve(graph.size());
  }

  [[nodiscard]] bool has_seen(Id node) const { return parent[node] != no_id<Id>; }

  void search_from(Id root) {
    if (has_seen(root)) return;
    // Generated code can chain a million blocks, which would overflow the call stack.
    enter(root, root);
    while (!path_.empty()) {
      Visit& visit = path_.back();
      const std::span<const Id> neighbours = graph_[visit.node];
      if (visit.next == neighbours.size()) {
        postorder.push_back(visit.node);
        path_.pop_back();
      } else if (const Id next = neighbours[visit.next++]; !has_seen(next)) {
        enter(next, visit.node);
      }
    }
  }

  /// Starts afresh, in time that follows what was seen.
  void forget() {
    for (const Id node : preorder) parent[node] = no_id<Id>;
    preorder.clear();
    postorder.clear();
  }

  std::vector<Id> preorder;
  std::vector<Id> postorder;
  IdVector<Id, Id> parent;  // a root is its own

 private:
  struct Visit {
    Id node;
    std::uint32_t next;
  };

  void enter(Id node, Id from) {
    parent[node] = from;
    preorder.push_back(node);
    path_.push_back({node, 0});
  }

  const Adjacency<Id>& graph_;
  std::vector<Visit> path_;
};

/// For each node, the one that stands for its strongly connected component (Kosaraju's method).
template <class Id>
[[nodiscard]] IdVector<Id, Id> strong_components(const Adjacency<Id>& forward,
                                                 const Adjacency<Id>& backward) {
  DepthFirst<Id> down(forward);
  for (const Id node : forward.nodes()) down.search_from(node);
  DepthFirst<Id> up(backward);
  for (auto node = down.postorder.rbegin(); node != down.postorder.rend(); ++node)
    up.search_from(*node);
  IdVector<Id, Id> component(forward.size());
  for (const Id node : up.preorder)
    component[node] = up.parent[node] == node ? node : component[up.parent[node]];
  return component;
}

/// Whether a path leads to each node from one for which `is_root` holds.
template <class Id, class IsRoot>
[[nodiscard]] IdVector<Id, bool> reached_from(const Adjacency<Id>& graph, IsRoot is_root) {
  DepthFirst<Id> search(graph);
  for (const Id node : graph.nodes())
    if (is_root(node)) search.search_from(node);
  IdVector<Id, bool> reached(graph.size());
  for (const Id node : search.preorder) reached[node] = true;
  return reached;
}

}  // namespace graph
