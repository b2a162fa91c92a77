// graph's answers beside LLVM's own, on what the installed clang makes of sample.cc.
#include <boost/test/data/test_case.hpp>
#include <map>
#include <set>
#include <sstream>

#include "sandbox.h"

namespace graph::test {
namespace {

using Predecessors = std::map<std::string, std::multiset<std::string>>;

/// LLVM prints each block's predecessors in a comment, which graph never reads.
Predecessors predecessors_in_comments(std::string_view code) {
  Predecessors all;
  std::istringstream lines{std::string(code)};
  for (std::string line; std::getline(lines, line);) {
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

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
