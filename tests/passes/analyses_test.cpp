// Each fast algorithm against its definition, on seeded random graphs.
#include <algorithm>
#include <random>
#include <set>

#include "helpers.h"
#include "passes/loops.h"
#include "passes/post_dominators.h"

namespace graph::test {
namespace {

using Blocks = std::set<BlockId>;
using Edges = std::vector<Arc<BlockId>>;

constexpr BlockId nothing = no_id<BlockId>;

struct RandomGraph {
  explicit RandomGraph(int seed) : cfg(0, {}) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const std::size_t size = 1 + random() % 14;
    for (std::size_t from = 0; from < size; ++from)
      for (std::size_t count = random() % 4; count > 0; --count)
        edges.push_back({id_at<BlockId>(from), id_at<BlockId>(random() % size)});
    cfg = Cfg(size, edges);
  }

  Edges edges;
  Cfg cfg;
};

Blocks reached(const Adjacency<BlockId>& graph, BlockId start, BlockId avoiding = nothing) {
  Blocks seen;
  for (std::vector<BlockId> pending{start}; !pending.empty();) {
    const BlockId block = pending.back();
    pending.pop_back();
    if (block != avoiding && seen.insert(block).second)
      pending.insert(pending.end(), graph[block].begin(), graph[block].end());
  }
  return seen;
}

/// A block dominates whatever the entry can no longer reach once that block is removed.
bool dominates(const Cfg& cfg, BlockId a, BlockId b) {
  return reached(cfg.successors, entry_block).contains(b) &&
         !reached(cfg.successors, entry_block, a).contains(b);
}

/// Empty unless the block heads a loop.
Blocks natural_loop(const Cfg& cfg, BlockId header) {
  Blocks body;
  for (const BlockId latch : cfg.predecessors[header]) {
    if (!dominates(cfg, header, latch)) continue;
    body.insert(header);
    for (const BlockId block : reached(cfg.predecessors, latch, header))
      if (dominates(cfg, entry_block, block)) body.insert(block);
  }
  return body;
}

Blocks ancestors(const IdVector<BlockId, BlockId>& parents, BlockId block) {
  Blocks all;
  for (; block != nothing; block = parents[block]) all.insert(block);
  return all;
}

/// The roots of a post-dominator tree that can reach no other way out: the function's ends.
Blocks ends_of(const Cfg& cfg, const IdVector<BlockId, BlockId>& parents) {
  Blocks ends;
  for (const BlockId block : cfg.blocks()) {
    const Blocks ahead = reached(cfg.successors, block);
    const Blocks behind = reached(cfg.predecessors, block);
    if (parents[block] == nothing &&
        std::includes(behind.begin(), behind.end(), ahead.begin(), ahead.end()))
      ends.insert(block);
  }
  return ends;
}

std::size_t count_shared(const Blocks& a, const Blocks& b) {
  return static_cast<std::size_t>(
      std::count_if(a.begin(), a.end(), [&](BlockId x) { return b.contains(x); }));
}

template <class Check>
void for_each_graph(Check check) {
  for (int seed = 0; seed < 400; ++seed) {
    BOOST_TEST_CONTEXT("seed " << seed) { check(RandomGraph(seed)); }
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(analyses)

BOOST_AUTO_TEST_CASE(dominators_match_their_definition) {
  for_each_graph([](const RandomGraph& graph) {
    const Dominators dominators(graph.cfg);
    for (const BlockId a : graph.cfg.blocks()) {
      for (const BlockId b : graph.cfg.blocks()) {
        BOOST_CHECK(dominators.dominates(a, b) == dominates(graph.cfg, a, b));
        const BlockId parent = dominators.parent(b);
        BOOST_CHECK((parent != nothing && dominates(graph.cfg, a, parent)) ==
                    (a != b && dominates(graph.cfg, a, b)));
      }
    }
  });
}

BOOST_AUTO_TEST_CASE(post_dominators_match_their_definition) {
  for_each_graph([](const RandomGraph& graph) {
    const Cfg& cfg = graph.cfg;
    const auto parents = find_post_dominators(cfg);
    const Blocks ends = ends_of(cfg, parents);
    for (const BlockId end : ends)
      BOOST_TEST(count_shared(reached(cfg.successors, end), ends) == 1U);
    for (const BlockId b : cfg.blocks())
      for (const BlockId a : cfg.blocks())
        BOOST_CHECK(ancestors(parents, b).contains(a) ==
                    (count_shared(reached(cfg.successors, b, a), ends) == 0));
  });
}

BOOST_AUTO_TEST_CASE(loops_match_their_definition) {
  for_each_graph([](const RandomGraph& graph) {
    const Cfg& cfg = graph.cfg;
    const LoopForest forest = find_loops(cfg, Dominators(cfg));
    IdVector<BlockId, Blocks> bodies(cfg.size());
    for (const BlockId block : cfg.blocks()) {
      std::uint32_t depth = 0;
      for (LoopId id = forest.innermost[block]; id != no_id<LoopId>;
           id = forest.loops[id].parent, ++depth)
        bodies[forest.loops[id].header].insert(block);
      BOOST_TEST(forest.depth(block) == depth);
    }
    for (const BlockId header : cfg.blocks())
      BOOST_CHECK(bodies[header] == natural_loop(cfg, header));
    for (const Loop& loop : forest.loops) BOOST_TEST(loop.size == bodies[loop.header].size());
  });
}

BOOST_AUTO_TEST_CASE(irreducible_cycles_match_their_definition) {
  std::size_t found = 0;
  for_each_graph([&](const RandomGraph& graph) {
    Edges forward = graph.edges;
    std::erase_if(forward, [&](Arc<BlockId> edge) {
      return !dominates(graph.cfg, entry_block, edge.from) ||
             dominates(graph.cfg, edge.to, edge.from);
    });
    const Cfg rest(graph.cfg.size(), forward);
    const IrreducibleRegions regions = find_irreducible_regions(graph.cfg, Dominators(graph.cfg));
    found += regions.count;
    for (const BlockId a : rest.blocks())
      for (const BlockId b : rest.blocks())
        BOOST_CHECK(a == b || regions.joins(a, b) == (reached(rest.successors, a).contains(b) &&
                                                      reached(rest.successors, b).contains(a)));
  });
  BOOST_TEST(found > 20U);
}

BOOST_AUTO_TEST_CASE(a_deep_nest_needs_no_call_stack) {
  constexpr std::size_t depth = 100'000;
  Edges edges;
  for (std::size_t i = 0; i + 1 < 2 * depth; ++i)
    edges.push_back({id_at<BlockId>(i), id_at<BlockId>(i + 1)});
  for (std::size_t i = 0; i < depth; ++i)
    edges.push_back({id_at<BlockId>(2 * depth - 1 - i), id_at<BlockId>(i)});
  const Cfg cfg(2 * depth, edges);
  const LoopAnalysis analysis(cfg);
  BOOST_TEST(analysis.forest.depth(id_at<BlockId>(depth)) == depth);
  BOOST_TEST(analysis.regions.count == 0U);
  BOOST_TEST(index_of(find_post_dominators(cfg)[entry_block]) == 1U);
  BOOST_TEST(cyclomatic_complexity(cfg) == depth);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
