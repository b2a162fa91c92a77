// Cytron, Ferrante, Rosen, Wegman and Zadeck, "Efficiently Computing Static Single Assignment Form
// and the Control Dependence Graph" (1991).
#include "passes/frontiers.h"

#include "passes/depth_first.h"
#include "passes/dominators.h"
#include "passes/post_dominators.h"

namespace graph {
namespace {

/// A block's frontier is its neighbours and its children's frontiers, less those children.
Frontiers find_frontiers(const Adjacency<BlockId>& neighbours,
                         const IdVector<BlockId, BlockId>& parents,
                         const std::vector<BlockId>& roots) {
  std::vector<Arc<BlockId>> arcs;
  for (const BlockId block : parents.ids())
    if (parents[block] != no_id<BlockId>) arcs.push_back({parents[block], block});
  const Adjacency<BlockId> children(parents.size(), arcs);
  DepthFirst<BlockId> search(children);
  for (const BlockId root : roots) search.search_from(root);

  Frontiers frontiers{dataflow::BitSets<BlockId>(parents.size()),
                      IdVector<BlockId, dataflow::BitSet>(parents.size())};
  auto& sets = frontiers.sets;
  for (const BlockId block : search.postorder) {
    dataflow::BitSet frontier = dataflow::empty_set;
    for (const BlockId neighbour : neighbours[block])
      if (parents[neighbour] != block) frontier = sets.with(frontier, neighbour);
    for (const BlockId child : children[block])
      frontier = sets.unite(frontier, frontiers.of[child]);
    for (const BlockId child : children[block]) frontier = sets.without(frontier, child);
    frontiers.of[block] = frontier;
  }
  return frontiers;
}

}  // namespace

Frontiers find_dominance_frontiers(const Cfg& cfg) {
  const Dominators dominators(cfg);
  IdVector<BlockId, BlockId> parents;
  for (const BlockId block : cfg.blocks()) parents.add(dominators.parent(block));
  return find_frontiers(cfg.successors, parents,
                        std::vector<BlockId>(parents.empty() ? 0 : 1, entry_block));
}

Frontiers find_control_dependences(const Cfg& cfg) {
  const IdVector<BlockId, BlockId> parents = find_post_dominators(cfg);
  std::vector<BlockId> roots;
  for (const BlockId block : cfg.blocks())
    if (parents[block] == no_id<BlockId>) roots.push_back(block);
  return find_frontiers(cfg.predecessors, parents, roots);
}

}  // namespace graph
