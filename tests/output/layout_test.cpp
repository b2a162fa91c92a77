// What every layout has to satisfy, on seeded random graphs, on hard shapes and on real code.
#include <map>
#include <random>
#include <set>

#include "output/model/cfg_picture.h"
#include "output/writers/scene.h"
#include "passes/depth_first.h"
#include "passes/loops.h"
#include "sandbox.h"

namespace graph::test {
namespace {

using layout::Box;
using layout::Layout;
using layout::Point;
using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;

bool overlap(const Box& a, const Box& b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

bool holds(const Box& outer, const Box& inner) {
  return outer.x <= inner.x && inner.right() <= outer.right() && outer.y <= inner.y &&
         inner.bottom() <= outer.bottom();
}

Box between(Point a, Point b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

/// Collects what is wrong with a picture's layout, so that a test needs one assertion.
class Inspector {
 public:
  explicit Inspector(const Picture& picture) : picture_(picture), scene_(picture) {
    check_boxes();
    for (const Picture::Edge& edge : picture.edges) check_edge(edge);
    check_sharing();
  }

  [[nodiscard]] const Layout& layout() const { return scene_.layout(); }
  [[nodiscard]] const Box& box(std::size_t node) const {
    return layout().nodes[id_at<NodeId>(node)];
  }
  [[nodiscard]] const std::vector<Point>& points(std::size_t edge) const {
    return scene_.route_of(picture_.edges[edge]).points;
  }
  [[nodiscard]] std::string faults() const {
    std::string all;
    for (const std::string& fault : faults_) all += fault + "; ";
    return all;
  }

  /// Each of a function's loops has a shading that holds just its blocks, with its exits below.
  void check_loops(const Cfg& cfg) {
    const LoopAnalysis analysis(cfg);
    for (const LoopId loop : analysis.forest.loops.ids()) {
      const auto is_member = [&](BlockId block) {
        LoopId inner = analysis.forest.innermost[block];
        while (inner != no_id<LoopId> && inner != loop) inner = analysis.forest.loops[inner].parent;
        return inner == loop;
      };
      const Box& header = box(index_of(analysis.forest.loops[loop].header));
      const auto shading = std::find_if(layout().loops.rbegin(), layout().loops.rend(),
                                        [&](const Box& each) { return holds(each, header); });
      if (!require(shading != layout().loops.rend(), "a loop has no shading")) continue;
      for (const BlockId block : cfg.blocks()) {
        const Box& own = box(index_of(block));
        require(is_member(block) ? holds(*shading, own) : !overlap(*shading, own),
                "a shading holds the wrong blocks");
        for (const BlockId to : cfg.successors[block])
          if (is_member(block) && !is_member(to) && box(index_of(to)).y > header.y)
            require(box(index_of(to)).y > shading->bottom(), "an exit is not below its loop");
      }
    }
  }

 private:
  struct Stretch {
    Length begin;
    Length end;
    const Picture::Edge* edge;
  };

  bool require(bool condition, const char* fault) {
    if (!condition) faults_.insert(fault);
    return condition;
  }

  void check_boxes() {
    for (const Box& a : layout().nodes) {
      require(holds({0, 0, layout().size.width, layout().size.height}, a), "a block is outside");
      for (const Box* b = &layout().nodes.front(); b != &a; ++b)
        require(!overlap(a, *b), "blocks overlap");
      for (const Scene::Caption& caption : scene_.captions())
        require(!overlap(a, {caption.baseline.x, caption.baseline.y - 8,
                             text_width(caption.text, 10), 10}),
                "a caption lies on a block");
    }
  }

  [[nodiscard]] bool is_on_side(Point point, const Box& box, bool is_far_side) const {
    if (picture_.flows_right())
      return point.x == (is_far_side ? box.right() : box.x) && point.y > box.y &&
             point.y < box.bottom();
    return point.y == (is_far_side ? box.bottom() : box.y) && point.x > box.x &&
           point.x < box.right();
  }

  void check_edge(const Picture::Edge& edge) {
    const layout::Route& route = scene_.route_of(edge);
    const std::vector<Point>& points = route.points;
    require(is_on_side(points.front(), layout().nodes[edge.from], true), "an edge starts loose");
    require(is_on_side(points.back(), layout().nodes[edge.to], false), "an edge ends loose");
    require(points.size() <= 20, "an edge has too many corners");
    if (picture_.kind == Picture::Kind::flow &&
        !picture_.nodes[edge.from].marks.has(Mark::unreachable))
      require((points.back().y > points.front().y) == route.cycle.empty(),
              "flow does not run down");
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Box line = between(points[i - 1], points[i]);
      require((line.width == 0) != (line.height == 0), "an edge is not at right angles");
      require(holds({0, 0, layout().size.width, layout().size.height}, line), "an edge is outside");
      for (const Box& block : layout().nodes)
        require(!overlap(line, block), "an edge crosses a block");
      if (line.width == 0)
        lines_[{true, line.x}].push_back({line.y, line.bottom(), &edge});
      else
        lines_[{false, line.y}].push_back({line.x, line.right(), &edge});
    }
  }

  /// Lines that lay on each other would suggest edges that are not there.
  void check_sharing() {
    for (const auto& [line, stretches] : lines_)
      for (const Stretch& a : stretches)
        for (const Stretch* b = stretches.data(); b != &a; ++b)
          require(a.end < b->begin || b->end < a.begin || a.edge->from == b->edge->from ||
                      a.edge->to == b->edge->to,
                  "unrelated edges share a line");
  }

  const Picture& picture_;
  Scene scene_;
  std::set<std::string> faults_;
  std::map<std::pair<bool, Length>, std::vector<Stretch>> lines_;
};

struct Sketch {
  Sketch(std::size_t nodes, Pairs pairs, Picture::Kind kind = Picture::Kind::flow,
         unsigned seed = 0) {
    std::mt19937 random(seed);
    picture.kind = kind;
    for (std::size_t i = 0; i < nodes; ++i)
      picture.nodes.add(
          {seed == 0 ? "block" : repeat(repeat("x", 1 + random() % 30) + "\n", 1 + random() % 3)});
    std::stable_sort(pairs.begin(), pairs.end(), [](auto a, auto b) { return a.first < b.first; });
    for (const auto& [from, to] : pairs) {
      picture.edges.push_back({id_at<NodeId>(from), id_at<NodeId>(to)});
      if (seed != 0 && random() % 2 == 0) picture.edges.back().caption = "true";
      if (seed != 0 && random() % 9 == 0) picture.edges.back().kind = EdgeKind::unwind;
      if (seed % 3 == 1 && random() % 4 == 0) picture.edges.back().marks = {Mark::removed};
      arcs.push_back({id_at<BlockId>(from), id_at<BlockId>(to)});
    }
    if (kind != Picture::Kind::flow) return;
    const auto is_entry = [](BlockId block) { return block == entry_block; };
    mark_dominance(Dominators(cfg()), reached_from(cfg().successors, is_entry), picture);
  }

  [[nodiscard]] Cfg cfg() const { return {picture.nodes.size(), arcs}; }

  Picture picture;
  std::vector<Arc<BlockId>> arcs;
};

/// Mostly short steps forward, as in code, with some of everything else.
Pairs random_pairs(std::size_t nodes, std::mt19937& random) {
  Pairs pairs;
  const std::size_t wildness = 2 + random() % 12;
  for (std::size_t from = 0; from < nodes; ++from) {
    const std::size_t ways = random() % 15 == 0 ? random() % 14 : 1 + random() % 2;
    for (std::size_t way = 0; way < ways; ++way) {
      const std::size_t near = from + 1 + random() % (1 + 2 * way);
      const std::size_t to = random() % wildness == 0 ? random() % nodes
                             : random() % 6 == 0
                                 ? from - random() % std::min<std::size_t>(from + 1, 6)
                                 : near;
      if (to < nodes) pairs.emplace_back(from, to);
    }
  }
  return pairs;
}

std::size_t count_corners(const Picture& picture) {
  std::size_t corners = 0;
  const Scene scene(picture);
  for (const layout::Route& route : scene.layout().routes) corners += route.points.size() - 2;
  return corners;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(layouts)

BOOST_AUTO_TEST_CASE(random_graphs_of_every_kind) {
  for (unsigned seed = 1; seed <= 1500; ++seed) {
    std::mt19937 random(seed);
    const std::size_t nodes = 1 + random() % (seed % 25 == 0 ? 150 : 30);
    const auto kind = static_cast<Picture::Kind>(seed % 5 < 3 ? 0 : seed % 5 - 2);
    const Sketch sketch(nodes, random_pairs(nodes, random), kind, seed);
    Inspector inspector(sketch.picture);
    if (kind == Picture::Kind::flow) inspector.check_loops(sketch.cfg());
    BOOST_TEST(inspector.faults() == "", "seed " << seed << ": " << inspector.faults());
  }
}

BOOST_FIXTURE_TEST_CASE(real_modules, Sandbox) {
  for (const std::string command :
       {"clang -O0 $ROOT/tests/gimple/images.c", "clang -O1 $ROOT/tests/gimple/images.c",
        "clang++ -O1 $ROOT/tests/cli/sample.cc"}) {
    const Program program(output_of(command + " -w -S -emit-llvm -o -"));
    BOOST_TEST(!program.module().functions.empty());
    for (const Function& function : program.module().functions) {
      Diagnostics faults;
      const Flow flow = analyse_flow(program.module(), function, faults);
      const Picture picture = draw_cfg(program.module(), function, flow, {}, {});
      Inspector inspector(picture);
      inspector.check_loops(flow.cfg);
      BOOST_TEST(inspector.faults() == "", function.mention.name.str()
                                               << ": " << inspector.faults());
    }
  }
}

BOOST_AUTO_TEST_CASE(branches_keep_their_order_whichever_is_longer) {
  for (const Pairs& rest : {Pairs{{1, 3}, {3, 4}, {2, 4}}, Pairs{{1, 4}, {2, 3}, {3, 4}}}) {
    Pairs pairs = {{0, 1}, {0, 2}};
    pairs.insert(pairs.end(), rest.begin(), rest.end());
    const Sketch sketch(5, pairs);
    const Inspector inspector(sketch.picture);
    BOOST_TEST(inspector.box(1).right() < inspector.box(2).x);
    BOOST_TEST(inspector.points(0)[0].x < inspector.points(1)[0].x);
    BOOST_TEST(inspector.box(4).x == inspector.box(0).x);
  }
}

BOOST_AUTO_TEST_CASE(a_loop_is_indented_and_what_follows_returns_to_the_margin) {
  // Within the outer loop, a short branch lies left of a long one that holds the inner loop.
  const Sketch sketch(
      8, {{0, 1}, {1, 2}, {1, 7}, {2, 3}, {2, 4}, {3, 6}, {4, 5}, {5, 5}, {5, 6}, {6, 1}});
  const Inspector inspector(sketch.picture);
  for (std::size_t block = 1; block < 7; ++block)
    BOOST_TEST(inspector.box(block).x > inspector.box(0).x);
  BOOST_TEST(inspector.box(5).x > inspector.box(4).x);
  BOOST_TEST(inspector.box(7).x == inspector.box(0).x);
}

BOOST_AUTO_TEST_CASE(long_edges_to_one_target_share_a_track_beside_a_straight_line) {
  constexpr std::size_t fail = 50;
  Pairs pairs;
  for (std::size_t i = 0; i + 1 < fail; ++i) {
    pairs.emplace_back(i, i % 3 == 0 ? fail : i + 1);
    pairs.emplace_back(i, i % 3 == 0 ? i + 1 : fail);
  }
  const Sketch sketch(fail + 1, pairs);
  const Inspector inspector(sketch.picture);
  std::set<Length> tracks;
  for (std::size_t i = 0; i + 4 < pairs.size(); ++i) {
    BOOST_TEST(inspector.box(pairs[i].first).x == inspector.box(0).x);
    if (pairs[i].second == fail) tracks.insert(inspector.points(i)[2].x);
  }
  BOOST_TEST(tracks.size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_thousand_cases_are_folded_into_rows_in_their_order) {
  constexpr std::size_t cases = 1000;
  Pairs pairs = {{cases + 1, 0}};
  for (std::size_t i = 1; i <= cases; ++i) pairs.insert(pairs.end(), {{0, i}, {i, cases + 1}});
  const Sketch sketch(cases + 2, pairs);
  const Inspector inspector(sketch.picture);
  BOOST_TEST(inspector.faults() == "");
  BOOST_TEST(inspector.layout().size.width < 3 * inspector.layout().size.height);
  for (std::size_t i = 1; i < cases; ++i) {
    const Box& before = inspector.box(i);
    const Box& after = inspector.box(i + 1);
    BOOST_TEST((before.y == after.y ? before.x < after.x : before.y < after.y));
  }
}

BOOST_AUTO_TEST_CASE(one_more_branch_moves_nothing_above_it) {
  const Pairs before = {{0, 1}, {0, 2}, {1, 3}, {2, 3}, {3, 4}, {4, 5}};
  Pairs after = before;
  after.insert(after.end(), {{4, 6}, {6, 5}});
  const Sketch old_sketch(6, before);
  const Sketch new_sketch(7, after);
  const Inspector was(old_sketch.picture);
  const Inspector is(new_sketch.picture);
  for (std::size_t block = 1; block < 5; ++block) {
    BOOST_TEST(is.box(block).x - is.box(0).x == was.box(block).x - was.box(0).x);
    BOOST_TEST(is.box(block).y == was.box(block).y);
  }
}

// A placeholder for each layer that an edge passes would make each of these quadratic.
BOOST_AUTO_TEST_CASE(deep_shapes_need_few_corners_and_no_deep_stack) {
  constexpr std::size_t half = 15000;
  Pairs ladder;
  Pairs nest;
  for (std::size_t i = 0; i + 1 < 2 * half; ++i) ladder.emplace_back(i, i + 1);
  nest = ladder;
  for (std::size_t i = 0; i < half; ++i) {
    ladder.emplace_back(i, 2 * half - 1 - i);
    nest.insert(nest.end(), {{2 * half - 1 - i, i}, {i, 2 * half}});
  }
  BOOST_TEST(count_corners(Sketch(2 * half, ladder).picture) <= 4 * ladder.size());
  BOOST_TEST(count_corners(Sketch(2 * half + 1, nest).picture) <= 4 * nest.size());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
