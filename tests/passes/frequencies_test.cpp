// Block frequencies against the flow equations, and against LLVM's.
#include "passes/frequencies.h"

#include <random>
#include <regex>

#include "sandbox.h"

namespace graph::test {
namespace {

struct Solved {
  explicit Solved(const std::string& text) : program(text, {Part::edges, Part::profile}) {
    Diagnostics faults;
    const Flow flow = analyse_flow(program.module(), program.function(), faults);
    BOOST_TEST_REQUIRE(faults.all().empty());
    targets = flow.targets;
    frequencies = find_frequencies(program.function(), flow, LoopAnalysis(flow.cfg));
  }

  [[nodiscard]] double of(std::size_t block) const {
    return frequencies.of_block[id_at<BlockId>(block)];
  }

  Program program;
  Targets targets;
  Frequencies frequencies;
};

/// Each block may go on to the next, so the last, which returns, is always within reach.
std::string random_weighted_function(unsigned seed) {
  std::mt19937 random(seed);
  const std::size_t size = 2 + random() % 12;
  std::string text = "define void @f(i32 %n) {\n  br label %b0\n";
  for (std::size_t block = 0; block < size; ++block)
    text += fmt::format(
        "b{}:\n  switch i32 %n, label %b{} [i32 0, label %b{} i32 1, label %b{}], "
        "!prof !{{!\"branch_weights\", i32 {}, i32 {}, i32 {}}}\n",
        block, block + 1, random() % size, block + random() % 2, 20 + random() % 100,
        1 + random() % 30, 1 + random() % 1000);
  return text + fmt::format("b{}:\n  ret void\n}}\n", size);
}

std::string nest_of_loops(std::size_t depth) {
  std::string text = "define void @f(i1 %c) {\n  br label %h0\n";
  for (std::size_t i = 0; i < depth; ++i) text += fmt::format("h{}:\n  br label %h{}\n", i, i + 1);
  text += fmt::format("h{}:\n  br label %l{}\n", depth, depth);
  for (std::size_t i = depth; i > 0; --i)
    text += fmt::format("l{}:\n  br i1 %c, label %h{}, label %l{}\n", i, i - 1, i - 1);
  return text + "l0:\n  ret void\n}\n";
}

std::vector<double> numbers_after(const std::string& text, const std::string& key) {
  const std::regex number(key + "([-+.e0-9]+)");
  std::vector<double> found;
  for (std::sregex_iterator match(text.begin(), text.end(), number), end; match != end; ++match)
    found.push_back(std::stod((*match)[1]));
  return found;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(frequencies, Sandbox)

BOOST_AUTO_TEST_CASE(as_much_flows_into_each_block_as_it_runs) {
  for (unsigned seed = 0; seed < 1000; ++seed) {
    const Solved solved(random_weighted_function(seed));
    const Function& function = solved.program.function();
    IdVector<BlockId, double> inflow(function.blocks.size(), 0);
    inflow[entry_block] = 1;
    for (const BlockId from : function.blocks.ids())
      for (const SuccessorId edge : function.blocks[from].successors)
        inflow[solved.targets[edge]] +=
            solved.frequencies.of_block[from] * solved.frequencies.probabilities.of_edge[edge];
    for (const BlockId block : function.blocks.ids())
      BOOST_CHECK_MESSAGE(std::abs(solved.frequencies.of_block[block] / inflow[block] - 1) < 1e-3,
                          "seed " << seed);
    BOOST_CHECK_CLOSE(solved.frequencies.of_block.back(), 1, 0.1);
    BOOST_TEST(!solved.frequencies.is_estimate);
  }
}

BOOST_AUTO_TEST_CASE(a_deep_nest_loses_no_precision_and_a_deeper_one_stays_finite) {
  const Solved deep(nest_of_loops(30));
  BOOST_CHECK_CLOSE(deep.of(31), std::pow(32.0, 30), 1e-6);
  BOOST_CHECK_CLOSE(deep.frequencies.of_block.back(), 1, 1e-6);
  BOOST_TEST(deep.frequencies.is_estimate);
  for (const double frequency : Solved(nest_of_loops(2000)).frequencies.of_block)
    BOOST_TEST_REQUIRE(std::isfinite(frequency));
}

BOOST_AUTO_TEST_CASE(a_cycle_with_no_way_out_runs_a_fixed_number_of_times) {
  BOOST_TEST(Solved("define void @f() {\n  br label %a\na:\n  br label %a\n}\n").of(1) ==
             runs_of_endless_loop);
  const Solved irreducible(
      "define void @f(i1 %c) {\n  br i1 %c, label %a, label %b\na:\n  br label %b\nb:\n  br label "
      "%a\n}\n");
  BOOST_CHECK_CLOSE(irreducible.of(1) + irreducible.of(2), runs_of_endless_loop, 1e-6);
}

BOOST_AUTO_TEST_CASE(an_estimate_takes_dead_ends_and_exceptions_for_rare) {
  const Solved solved(
      "define void @f(i1 %c) {\n  br i1 %c, label %fail, label %go\nfail:\n  unreachable\n"
      "go:\n  invoke void @g() to label %done unwind label %pad\npad:\n  ret void\ndone:\n  ret "
      "void\n}\n");
  BOOST_TEST(solved.of(1) < 1e-5);
  BOOST_TEST(solved.of(3) < 1e-5);
  BOOST_TEST(solved.of(4) > 0.9999);
}

BOOST_AUTO_TEST_CASE(are_within_five_percent_of_llvms_on_a_real_profile) {
  output_of(
      "clang -O2 -fprofile-generate=. $ROOT/examples/hot.c -o hot && ./hot >/dev/null && "
      "llvm-profdata merge *.profraw -o hot.profdata && "
      "clang -O2 -fprofile-use=hot.profdata -S -emit-llvm $ROOT/examples/hot.c -o all.ll && "
      "llvm-extract -S -func=steps -func=main all.ll -o hot.ll");
  const std::vector<double> ours =
      numbers_after(output_of("graph -T json -o - hot.ll"), "\"frequency\":");
  const std::vector<double> theirs = numbers_after(
      output_of("opt -disable-output -passes='print<block-freq>' hot.ll 2>&1"), "float = ");
  BOOST_TEST_REQUIRE(ours.size() == theirs.size());
  BOOST_TEST(ours.size() > 5U);
  for (std::size_t i = 0; i < ours.size(); ++i) BOOST_CHECK_CLOSE(ours[i], theirs[i], 5);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
