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
  Arcs arcs;
  std::string in_full;  // with the edges' order and kinds
};

/// By symbol; those that are withheld are left out.
std::map<std::string, ReadGraph> read_graphs(const std::string& text) {
  const Source source("x.gimple", text);
  const Reading reading = gimple::read(source, Depth::operands, Need::edges);
  std::map<std::string, ReadGraph> graphs;
  for (const Function& function : reading.module.functions) {
    if (function.is_withheld) continue;
    ReadGraph& graph = graphs[function.mention.name.str()];
    for (const Block& block : function.blocks) {
      for (const Successor& edge : function.successors[block.successors]) {
        graph.arcs.emplace(block.label.name.number(), edge.target.name.number());
        const bool is_plain = edge.kind == EdgeKind::fall_through;
        graph.in_full += fmt::format("{}>{}:{} ", block.label.name.str(), edge.target.name.str(),
                                     is_plain ? "plain" : name_of(edge.kind));
      }
    }
  }
  return graphs;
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

/// How many of the graphs a dump with less in it gives. It must give no others.
std::size_t count_agreeing(const std::map<std::string, ReadGraph>& exact, const std::string& dump) {
  const auto graphs = read_graphs(dump);
  for (const auto& [symbol, graph] : graphs)
    BOOST_TEST(graph.in_full == exact.at(symbol).in_full, symbol << ": " << graph.in_full);
  return graphs.size();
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
      for (const auto& entry : exact) read.insert(entry.second.arcs);
      BOOST_TEST(read.size() >= 8U);
      BOOST_TEST((read == gccs_graphs(get(pass + "-blocks-details-graph.dot"))));

      BOOST_TEST(count_agreeing(exact, get(pass + "-blocks-lineno-eh-uid")) == exact.size());
      const bool plain_suffices = pass == "cfg" || source == std::string("images.c");
      BOOST_TEST((count_agreeing(exact, get(pass)) == exact.size()) == plain_suffices);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
