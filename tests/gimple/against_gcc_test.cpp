// The edges that graph reads from the installed GCC's dumps, against those that GCC draws itself.
#include <boost/test/data/test_case.hpp>
#include <map>
#include <set>

#include "gimple/read.h"
#include "sandbox.h"

namespace graph::test {
namespace {

using Arcs = std::multiset<std::pair<std::uint32_t, std::uint32_t>>;

struct ReadGraph {
  std::map<std::pair<std::uint32_t, std::uint32_t>, EdgeKind> kinds;
  std::set<std::uint32_t> with_hidden_predecessors;
  std::set<std::uint32_t> with_hidden_successors;
  std::string in_order;
  bool has_doubts = false;
};

/// By symbol.
std::map<std::string, ReadGraph> read_graphs(const std::string& text) {
  const Source source("x.gimple", text);
  const Reading reading = gimple::read(source, {Part::edges, Part::operands});
  std::map<std::string, ReadGraph> graphs;
  for (const Function& function : reading.module.functions) {
    ReadGraph& graph = graphs[function.mention.name.str()];
    graph.has_doubts = function.has_doubts;
    for (const Block& block : function.blocks) {
      const std::uint32_t from = block.label.name.number();
      if (block.has_hidden_predecessors) graph.with_hidden_predecessors.insert(from);
      if (block.has_hidden_successors) graph.with_hidden_successors.insert(from);
      for (const Successor& edge : function.successors[block.successors]) {
        const EdgeKind kind = edge.kind == EdgeKind::fall_through ? EdgeKind::plain : edge.kind;
        graph.kinds[{from, edge.target.name.number()}] = kind;
        graph.in_order += fmt::format("{}>{}:{} ", from, edge.target.name.str(), name_of(kind));
      }
    }
  }
  return graphs;
}

Arcs arcs_of(const ReadGraph& graph) {
  Arcs arcs;
  for (const auto& edge : graph.kinds) arcs.insert(edge.first);
  return arcs;
}

/// Edges are written `fn_7_basic_block_2:s -> fn_7_basic_block_3:n`; 0 is ENTRY and 1 is EXIT.
std::multiset<Arcs> gccs_graphs(const std::string& dot) {
  std::map<unsigned, Arcs> graphs;
  for (const std::string& line : lines_of(dot)) {
    unsigned function = 0;
    unsigned from = 0;
    unsigned to = 0;
    if (std::sscanf(line.c_str(), " fn_%u_basic_block_%u:s -> fn_%*u_basic_block_%u", &function,
                    &from, &to) != 3)
      continue;
    Arcs& arcs = graphs[function];
    if (from != 0 && to != 1) arcs.emplace(from, to);
  }
  std::multiset<Arcs> all;
  for (const auto& entry : graphs) all.insert(entry.second);
  return all;
}

/// Each edge that is shown as certain is real, and each real one is shown or has a marked end.
void check_soundness(const ReadGraph& graph, const ReadGraph& exact) {
  for (const auto& [arc, kind] : graph.kinds)
    if (kind != EdgeKind::doubtful)
      BOOST_TEST((exact.kinds.contains(arc) && exact.kinds.at(arc) == kind),
                 arc.first << '>' << arc.second);
  for (const auto& [arc, kind] : exact.kinds)
    BOOST_TEST((graph.kinds.contains(arc) || graph.with_hidden_successors.contains(arc.first) ||
                graph.with_hidden_predecessors.contains(arc.second)),
               arc.first << '>' << arc.second);
}

/// How many functions a dump with less in it leaves in doubt. The others must be exact.
std::size_t count_doubtful(const std::map<std::string, ReadGraph>& exact, const std::string& dump) {
  const auto graphs = read_graphs(dump);
  BOOST_TEST(graphs.size() == exact.size());
  std::size_t count = 0;
  for (const auto& [symbol, graph] : graphs) {
    BOOST_TEST_INFO_SCOPE(symbol << ": " << graph.in_order);
    check_soundness(graph, exact.at(symbol));
    if (graph.has_doubts)
      ++count;
    else
      BOOST_TEST(graph.in_order == exact.at(symbol).in_order);
  }
  return count;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(against_gcc, Sandbox)

BOOST_DATA_TEST_CASE(edges_are_gccs,
                     boost::unit_test::data::make({"images.c", "jumps.c", "words.cc"}) *
                         boost::unit_test::data::make({"-O0", "-O2"}),
                     source, level) {
  output_of(
      fmt::format("dump() {{ gcc -S {} $ROOT/tests/gimple/{} -o /dev/null -fdump-tree-cfg$1=cfg$1 "
                  "-fdump-tree-ssa$1=ssa$1 -fdump-tree-optimized$1=optimized$1; }}\n"
                  "dump -blocks-details-graph & dump -blocks-lineno-eh-uid && dump '' && wait $!",
                  level, source));
  for (const std::string pass : {"cfg", "ssa", "optimized"}) {
    BOOST_TEST_CONTEXT(pass) {
      const auto exact = read_graphs(get(pass + "-blocks-details-graph"));
      std::multiset<Arcs> read;
      for (const auto& entry : exact) read.insert(arcs_of(entry.second));
      BOOST_TEST(read.size() >= 8U);
      BOOST_TEST((read == gccs_graphs(get(pass + "-blocks-details-graph.dot"))));

      BOOST_TEST(count_doubtful(exact, get(pass + "-blocks-details-graph")) == 0U);
      BOOST_TEST(count_doubtful(exact, get(pass + "-blocks-lineno-eh-uid")) <= exact.size() / 4);
      const std::size_t doubtful = count_doubtful(exact, get(pass));
      BOOST_TEST((pass == "cfg" ? doubtful == 0 : doubtful < exact.size()));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
