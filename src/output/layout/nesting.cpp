#include "output/layout/nesting.h"

#include "passes/depth_first.h"

namespace graph::layout {

Nesting::Nesting(const Network& network) : start_(network.vertices.next_id()) {
  std::vector<Arc<VertexId>> arcs;
  for (const VertexId root : classify_links(network)) arcs.push_back({start_, root});
  for (const LinkId id : network.links.ids())
    if (link_kinds_[id] != LinkKind::from_dead_code)
      arcs.push_back({network.links[id].from, network.links[id].to});
  const Cfg cfg(network.vertices.size() + 1, arcs);
  dominators_.emplace(cfg, start_);
  for (const LinkId id : network.links.ids())
    if (is_back_edge(*dominators_, network.links[id].from, network.links[id].to))
      link_kinds_[id] = LinkKind::back;
  // The cycles of a call graph are recursion, which is not drawn as a loop.
  forest_ = network.kind == Picture::Kind::flow
                ? find_loops(cfg, *dominators_)
                : LoopForest{{}, IdVector<VertexId, LoopId>(cfg.size(), no_id<LoopId>)};
  add_shortcuts();
}

/// Returns the vertices that a search had to start from.
std::vector<VertexId> Nesting::classify_links(const Network& network) {
  const Adjacency<VertexId> successors(network.vertices.size(), network.links);
  DepthFirst<VertexId> search(successors);
  const bool has_entry = network.kind == Picture::Kind::flow;
  if (has_entry) search.search_from(entry_block);
  for (const VertexId id : successors.nodes()) is_dead_.add(has_entry && !search.has_seen(id));

  IdVector<VertexId, bool> is_target(successors.size());
  for (const Link& link : network.links) is_target[link.to] = true;
  for (const VertexId id : successors.nodes())
    if (!is_target[id]) search.search_from(id);
  for (const VertexId id : successors.nodes()) search.search_from(id);

  IdVector<VertexId, std::size_t> finish(successors.size());
  for (std::size_t i = 0; i < search.postorder.size(); ++i) finish[search.postorder[i]] = i;
  for (const Link& link : network.links) {
    const LinkKind kind =
        finish[link.to] < finish[link.from] ? LinkKind::forward : LinkKind::irreducible;
    link_kinds_.add(is_dead_[link.from] && !is_dead_[link.to] ? LinkKind::from_dead_code : kind);
  }
  std::erase_if(search.preorder, [&](VertexId id) { return search.parent[id] != id; });
  return std::move(search.preorder);
}

// These are the jump pointers of Myers's "An applicative random-access stack". They let `loop_left`
// climb the nest of loops in logarithmic time.
void Nesting::add_shortcuts() {
  for (const LoopId id : loops().ids()) {
    const LoopId parent = loops()[id].parent;
    if (parent == no_id<LoopId>) {
      shortcuts_.add(id);
      continue;
    }
    const auto span = [&](LoopId from) {
      return loops()[from].depth - loops()[shortcuts_[from]].depth;
    };
    const LoopId next = shortcuts_[parent];
    shortcuts_.add(span(parent) == span(next) ? shortcuts_[next] : parent);
  }
}

VertexId Nesting::dominator(VertexId vertex) const {
  const VertexId parent = dominators_->parent(vertex);
  return parent == start_ ? no_id<VertexId> : parent;
}

LoopId Nesting::loop_left(VertexId from, VertexId to) const {
  const std::uint32_t shared = depth(to) - (is_header(to) ? 1 : 0);
  if (depth(from) <= shared) return no_id<LoopId>;
  LoopId loop = loop_of(from);
  while (loops()[loop].depth > shared + 1)
    loop = loops()[shortcuts_[loop]].depth > shared ? shortcuts_[loop] : loops()[loop].parent;
  return loop;
}

}  // namespace graph::layout
