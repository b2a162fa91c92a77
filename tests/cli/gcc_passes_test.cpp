// `graph passes` on the dumps of GCC.
#include "sandbox.h"

namespace graph::test {

struct WithGccDumps : Sandbox {
  WithGccDumps() { output_of("cp $ROOT/examples/loops.c x.c && gcc -O2 -c -fdump-tree-all x.c"); }

  /// The values of one key in the rows of `passes --json`.
  [[nodiscard]] Strings column(const std::string& key, const std::string& arguments) const {
    return lines_of(output_of(fmt::format(
        R"(graph passes --json {} | sed -E 's/.*"{}":"?([^",]*).*/\1/')", arguments, key)));
  }
};

BOOST_FIXTURE_TEST_SUITE(gcc_passes, WithGccDumps)

BOOST_AUTO_TEST_CASE(steps_follow_the_numbers_of_the_dumps) {
  const Strings passes = column("pass", "-f sum_of_squares x.c.*t.*");
  BOOST_REQUIRE(passes.size() > 10U);
  BOOST_TEST(Strings(passes.begin(), passes.begin() + 3) ==
             (Strings{"(first seen after cfg)", "ssa", "einline"}));
  BOOST_TEST(column("pass", "-f sum_of_squares $(ls -r x.c.*t.*)") == passes);
  BOOST_TEST(run("graph passes x.c.*t.*").err.empty());
  BOOST_TEST(column("pass", "-f sum_of_squares $(gzip x.c.*t.*; ls *.gz)") == passes);
}

BOOST_AUTO_TEST_CASE(each_step_has_the_size_that_its_own_dump_has) {
  const Strings passes = column("pass", "-f sort x.c.*t.*");
  const Strings sizes = column("instructions", "-f sort x.c.*t.*");
  for (std::size_t i = 1; i < passes.size(); ++i)
    BOOST_TEST(output_of("graph list --no-header -f sort x.c.*t." + passes[i] +
                         " | awk '{ print $4 }'") == sizes[i] + "\n");
}

BOOST_AUTO_TEST_CASE(a_step_is_drawn_and_compared) {
  const std::string change =
      output_of("graph passes x.c.*t.* -f sum_of_squares --at einline --diff");
  BOOST_TEST(contains(change, "= square (i_"));
  BOOST_TEST(contains(output_of("graph passes x.c.*t.* -f sort --at fre --diff"), "sort: fre1"));
  BOOST_TEST(contains(output_of("graph passes x.c.*t.* -f sort --at last -o -"), "PHI"));
  BOOST_TEST(run("graph passes x.c.*t.* -T html").err == "wrote x.passes.html\n");
  expect_refusal("set x.c.*t.*; graph passes $@ -T html --force -o ${@: -1}", 2, "is an input");
}

BOOST_AUTO_TEST_CASE(work_that_no_dump_shows_is_not_credited) {
  const std::string doubt = " [may include work of a pass that the log leaves out]";
  BOOST_TEST(contains(output_of("graph passes x.c.*t.* -f square"), "gone after"));
  BOOST_TEST(contains(output_of("graph passes x.c.*t.ssa x.c.*t.pre -f sort"), "pre" + doubt));
  const std::string flags = " -O2 -fno-early-inlining";
  output_of("rm x.c.*; gcc -c -fdump-tree-all x.c" + flags);
  BOOST_TEST(contains(output_of("graph passes x.c.*t.* -f sum_of_squares"), "fixup_cfg3" + doubt));
  const std::string own = output_of("graph passes --from gimple x.c -f sum_of_squares --" + flags);
  BOOST_TEST(contains(own, "ipa-inline\n"));
  BOOST_TEST(!contains(own, doubt));
}

BOOST_AUTO_TEST_CASE(each_compilation_is_a_log_of_its_own) {
  output_of("cp x.c y.c && gcc -c -fdump-tree-all -fdump-ipa-all -fdump-rtl-all y.c");
  const std::string both = output_of("graph passes -f sort x.c.* y.c.*");
  BOOST_TEST(contains(both, "sort in x.c\n"));
  BOOST_TEST(contains(both, "sort in y.c\n"));
}

BOOST_AUTO_TEST_CASE(overloads_have_histories_of_their_own) {
  put("o.cc", "int f(int a) { return a * 1; }\nlong f(long a) { return a + 0; }\n");
  BOOST_TEST(column("function", "--from gimple o.cc -- -O1 | grep step.:0") ==
             (Strings{"_Z1fi", "_Z1fl"}));
}

BOOST_AUTO_TEST_CASE(dumps_that_cannot_be_trusted_are_reported) {
  expect_refusal("graph passes x.c.*t.gimple", 0, "GIMPLE with a CFG");
  expect_refusal("touch -d yesterday x.c.*; gcc -c -fdump-tree-all x.c; graph passes x.c.*t.*", 0,
                 "may be left from an earlier compilation");
  output_of("set x.c.*t.optimized; head -n -6 $1 >cut && mv cut $1");
  expect_refusal("graph passes x.c.*t.* -f sort --at last -o -", 1, "the dump stops inside 'sort'");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
