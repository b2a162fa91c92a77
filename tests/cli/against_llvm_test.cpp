// graph's answers beside LLVM's own, on what the installed clang makes of sample.cc.
#include <boost/test/data/test_case.hpp>
#include <map>
#include <random>
#include <set>
#include <sstream>

#include "passes/loops.h"
#include "sandbox.h"

namespace graph::test {
namespace {

using Predecessors = std::map<std::string, std::multiset<std::string>>;

/// LLVM prints each block's predecessors in a comment, which graph never reads.
Predecessors predecessors_in_comments(std::string_view code) {
  Predecessors all;
  for (const std::string& line : lines_of(std::string(code))) {
    const std::size_t comment = line.find("; preds = ");
    if (comment == std::string::npos) continue;
    std::istringstream names(line.substr(comment + 9) + ",");
    for (std::string name; std::getline(names, name, ',');)
      all["%" + line.substr(0, line.find(':'))].insert(name.substr(1));
  }
  return all;
}

Predecessors predecessors_in_cfg(const Module& module, const Function& function) {
  Diagnostics diagnostics;
  const Cfg cfg = analyse_flow(module, function, diagnostics).cfg;
  const auto name = [&](BlockId id) {
    return module.notation.spell(function.blocks[id].label.name, Scope::local);
  };
  Predecessors all;
  for (const BlockId block : cfg.blocks())
    for (const BlockId from : cfg.predecessors[block]) all[name(block)].insert(name(from));
  return all;
}

using Facts = std::multiset<std::string>;

/// "function child parent" for each edge of the trees that opt prints, less those from its exit
/// node.
Facts tree_edges_in(const std::string& listing) {
  Facts edges;
  std::string function;
  Strings path;
  for (const std::string& line : lines_of(listing)) {
    if (contains(line, "Tree for function: ")) function = line.substr(line.find(": ") + 2);
    if (!line.starts_with("  ")) continue;
    const std::size_t start = line.find("] ") + 2;
    path.resize(line.find('[') / 2 - 1);
    path.push_back(line[start] == '%' ? line.substr(start + 1, line.find(' ', start) - start - 1)
                                      : "");
    if (path.size() > 1 && !path[path.size() - 2].empty())
      edges.insert(fmt::format("{} {} {}", function, path.back(), path[path.size() - 2]));
  }
  return edges;
}

/// "header depth size" for each loop that opt prints.
Facts loops_in(const std::string& listing) {
  Facts loops;
  for (const std::string& line : lines_of(listing)) {
    const std::size_t depth = line.find("at depth ");
    if (depth == std::string::npos) continue;
    const std::size_t header = line.find('%') + 1;
    loops.insert(fmt::format("{} {} {}", line.substr(header, line.find('<') - header),
                             std::stoi(line.substr(depth + 9)), occurrences(line, "%")));
  }
  return loops;
}

Facts loops_in(const Module& module) {
  Facts loops;
  for (const Function& function : module.functions) {
    Diagnostics diagnostics;
    const LoopAnalysis analysis(analyse_flow(module, function, diagnostics).cfg);
    for (const Loop& loop : analysis.forest.loops)
      loops.insert(fmt::format("{} {} {}", function.blocks[loop.header].label.name.str(),
                               loop.depth, loop.size));
  }
  return loops;
}

/// Drops an instruction, moves one, or changes a local name or label in one.
std::string mutate(const std::string& text, std::mt19937& random) {
  Strings lines = lines_of(text);
  std::vector<std::size_t> code;
  for (std::size_t i = 0; i < lines.size(); ++i)
    if (lines[i].starts_with("  ") && contains(lines[i], "%")) code.push_back(i);
  const std::size_t pick = random() % code.size();
  std::string& line = lines[code[pick]];
  std::string& other = lines[code[std::min(pick + 1 + random() % 4, code.size() - 1)]];
  const auto last_name = [](const std::string& in) {
    const std::size_t start = in.rfind('%');
    return std::pair(start, std::min(in.find_first_of(" ,)", start), in.size()) - start);
  };
  if (const auto kind = random() % 3; kind == 0) {
    line.clear();
  } else if (kind == 1) {
    other += "\n" + std::exchange(line, "");
  } else {
    const std::string name = other.substr(last_name(other).first, last_name(other).second);
    line.replace(last_name(line).first, last_name(line).second, name);
  }
  std::string mutant;
  for (const std::string& each : lines) mutant += each + "\n";
  return mutant;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(against_llvm, Sandbox)

BOOST_DATA_TEST_CASE(edges_are_llvms, (Strings{"-O0 -g", "-O2"}), flags) {
  output_of("clang++ -S -emit-llvm $ROOT/tests/cli/sample.cc -o sample.ll " + flags);
  BOOST_TEST(contains(output_of("graph - -f main <sample.ll | dot -Tsvg"), "landingpad"));
  const Program program(get("sample.ll"));
  const Module& module = program.module();
  BOOST_TEST(program.reading.diagnostics.all().empty());
  BOOST_TEST(module.functions.size() == occurrences(get("sample.ll"), "\ndefine "));
  for (const Function& function : module.functions)
    BOOST_CHECK_MESSAGE(predecessors_in_cfg(module, function) ==
                            predecessors_in_comments(slice(module.text, function.span)),
                        function.mention.name.str());
}

BOOST_AUTO_TEST_CASE(dominators_and_loops_are_llvms) {
  output_of("clang++ -O2 -S -emit-llvm $ROOT/tests/cli/sample.cc -o sample.ll");
  BOOST_TEST(run("graph check sample.ll").err == "");
  const auto listing = [&](const std::string& analysis) {
    return output_of("opt -disable-output -passes='print<" + analysis + ">' sample.ll 2>&1");
  };
  const auto tree_edges = [&](const std::string& flags) {
    const Strings rows = lines_of(output_of("graph dom --table --no-header sample.ll " + flags +
                                            " | awk '$3 != \"-\" { print $1, $2, $3 }'"));
    BOOST_TEST(rows.size() > 100U);
    return Facts(rows.begin(), rows.end());
  };
  BOOST_CHECK(tree_edges("") == tree_edges_in(listing("domtree")));
  BOOST_CHECK(tree_edges("--post") == tree_edges_in(listing("postdomtree")));
  const Facts loops = loops_in(Program(get("sample.ll")).module());
  BOOST_TEST(loops.size() > 10U);
  BOOST_CHECK(loops == loops_in(listing("loops")));
}

BOOST_AUTO_TEST_CASE(check_and_opt_agree_on_mutants) {
  output_of(
      "clang -O1 -fno-discard-value-names -S -emit-llvm $ROOT/tests/cli/mutated.c -o original.ll");
  std::mt19937 random(1);
  std::set<int> verdicts;
  for (int round = 0; round < 150; ++round) {
    put("mutant.ll", mutate(get("original.ll"), random));
    const Outcome ours = run("graph check mutant.ll");
    const Outcome theirs = run("opt -disable-output mutant.ll");
    BOOST_CHECK_MESSAGE(ours.status == (theirs.status == 0 ? 0 : 1),
                        run("diff original.ll mutant.ll").out << ours.err << theirs.err);
    verdicts.insert(ours.status);
  }
  BOOST_TEST(verdicts.size() == 2U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
