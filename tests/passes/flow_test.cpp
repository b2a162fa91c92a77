#include "helpers.h"
#include "passes/validate_terminators.h"

namespace graph::test {
namespace {

std::vector<unsigned> numbers(std::span<const BlockId> blocks) {
  std::vector<unsigned> all;
  for (const BlockId block : blocks) all.push_back(index_of(block));
  return all;
}

using Numbers = std::vector<unsigned>;

struct Resolved {
  explicit Resolved(const std::string& body)
      : program("define void @f(i1 %c) {\n" + body + "\n}"),
        targets(resolve_labels(program.module(), program.function(), diagnostics)) {}

  [[nodiscard]] Numbers blocks() const { return numbers(targets[targets.ids()]); }
  [[nodiscard]] std::string faults() const { return describe(program.module().text, diagnostics); }

  Program program;
  Diagnostics diagnostics;
  Targets targets;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(labels)

BOOST_AUTO_TEST_CASE(resolve_forwards_and_backwards) {
  const Resolved resolved("br label %b  a: br label %a  b: br i1 %c, label %a, label %b");
  BOOST_TEST(resolved.blocks() == (Numbers{2, 1, 1, 2}));
  BOOST_TEST(resolved.faults() == "");
}

BOOST_AUTO_TEST_CASE(a_repeated_label_stands_for_its_first_block) {
  const Resolved resolved("br label %a\na: ret void\na: br label %a");
  BOOST_TEST(resolved.blocks() == (Numbers{1, 1}));
  BOOST_TEST(resolved.faults() ==
             "4:1: error: label 'a' is defined twice\n3:1: note: first defined here\n");
}

BOOST_AUTO_TEST_CASE(a_block_that_nothing_reaches_wins_a_tie) {
  const Resolved resolved("br i1 %c, label %end1, label %end  end1: ret void  end2: ret void");
  BOOST_TEST(resolved.blocks() == (Numbers{1, index_of(no_id<BlockId>)}));
  BOOST_TEST(resolved.faults() == "2:30: error: undefined label '%end'; did you mean '%end2'?\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(terminators)

BOOST_AUTO_TEST_CASE(are_demanded_only_where_the_language_does) {
  Program program("define void @f() {\na:\n  fence acquire\nb:\n  fence acquire\n}");
  program.reading.module.functions.front().blocks.front().needs_terminator = false;
  Diagnostics diagnostics;
  validate_terminators(program.module(), program.function(), diagnostics);
  BOOST_TEST(describe(program.module().text, diagnostics) ==
             "5:16: error: block 'b' has no terminator; add a return or a branch\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(cfg)

BOOST_AUTO_TEST_CASE(keeps_order_and_repeats_but_not_undefined_targets) {
  const Resolved resolved(
      "switch i8 0, label %b [ i8 1, label %a  i8 2, label %gone  i8 3, label %b ]"
      "a: br label %b  b: ret void");
  const Cfg cfg = build_cfg(resolved.program.function(), resolved.targets);
  BOOST_TEST(cfg.size() == 3U);
  BOOST_TEST(numbers(cfg.successors[BlockId{0}]) == (Numbers{2, 1, 2}));
  BOOST_TEST(numbers(cfg.predecessors[BlockId{2}]) == (Numbers{0, 0, 1}));
  BOOST_TEST(cfg.predecessors[BlockId{0}].empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
