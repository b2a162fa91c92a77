#include "passes/post_dominators.h"

#include <algorithm>

#include "passes/depth_first.h"
#include "passes/dominators.h"

namespace graph {
namespace {

/// The same graph with each block's successors from the last in the function to the first.
Adjacency<BlockId> latest_successor_first(const Cfg& cfg) {
  std::vector<Arc<BlockId>> edges;
  for (std::size_t to = cfg.size(); to-- > 0;)
    for (const BlockId from : cfg.predecessors[id_at<BlockId>(to)])
      edges.push_back({from, id_at<BlockId>(to)});
  return {cfg.size(), edges};
}

/// Whether each block is in a strongly connected component that no edge leaves: one with no
/// successor, or one of an endless loop.
IdVector<BlockId, bool> find_trapped(const Cfg& cfg) {
  const auto component = strong_components(cfg.successors, cfg.predecessors);
  IdVector<BlockId, bool> trapped(cfg.size(), true);
  for (const BlockId from : cfg.blocks())
    for (const BlockId to : cfg.successors[from])
      if (component[from] != component[to]) trapped[component[from]] = false;
  for (const BlockId block : cfg.blocks()) trapped[block] = bool{trapped[component[block]]};
  return trapped;
}

/// One block of each component that no edge leaves. In an endless loop any would do, so this takes
/// LLVM's: the last block that a search finds, from the first block that reaches no end yet.
std::vector<BlockId> find_ends(const Cfg& cfg) {
  std::vector<BlockId> ends;
  const IdVector<BlockId, bool> trapped = find_trapped(cfg);
  DepthFirst<BlockId> settled(cfg.predecessors);
  const auto settle = [&](BlockId block) {
    if (trapped[block] && !settled.has_seen(block)) ends.push_back(block);
    settled.search_from(block);
  };
  for (const BlockId block : cfg.blocks())
    if (cfg.successors[block].empty()) settle(block);

  // Repeated searches can take quadratic time, so past this many steps each settles all it finds.
  std::size_t budget = 1'000'000;
  const Adjacency<BlockId> ordered = latest_successor_first(cfg);
  DepthFirst<BlockId> search(ordered);
  for (const BlockId block : cfg.blocks()) {
    if (settled.has_seen(block)) continue;
    search.search_from(block);
    for (auto found = search.preorder.rbegin(); found != search.preorder.rend(); ++found) {
      if (found == search.preorder.rbegin() || (budget == 0 && trapped[*found])) settle(*found);
      budget -= std::min(budget, ordered[*found].size());
    }
    search.forget();
  }
  return ends;
}

}  // namespace

IdVector<BlockId, BlockId> find_post_dominators(const Cfg& cfg) {
  const auto end = id_at<BlockId>(cfg.size());
  std::vector<Arc<BlockId>> reversed;
  for (const BlockId block : find_ends(cfg)) reversed.push_back({end, block});
  for (const BlockId from : cfg.blocks())
    for (const BlockId to : cfg.successors[from]) reversed.push_back({to, from});

  const Dominators tree(Cfg(cfg.size() + 1, reversed), end);
  IdVector<BlockId, BlockId> parents;
  for (const BlockId block : cfg.blocks())
    parents.add(tree.parent(block) == end ? no_id<BlockId> : tree.parent(block));
  return parents;
}

}  // namespace graph
