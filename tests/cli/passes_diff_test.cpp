// graph passes --at and --diff
#include "logbook.h"

namespace graph::test {

struct RepeatedPass : Logbook {
  RepeatedPass() {
    put("log", after("A", "f") + first + after("LoopSimplifyPass", "f") + second +
                   "*** IR Dump After Old Style (old-style) ***\n" + first +
                   after("IdlePass", "f") + first + after("LoopSimplifyPass", "f") + second);
  }

  [[nodiscard]] std::string headings(const std::string& options) const {
    return output_of("graph passes log --diff " + options +
                     " | grep ^step | cut -d' ' -f2 | xargs");
  }
};

BOOST_FIXTURE_TEST_SUITE(pass_changes, RepeatedPass)

BOOST_AUTO_TEST_CASE(a_step_is_printed_as_diff_prints_it) {
  const std::string later = function("f", "  %a = add i32 %x, 1\n  ret i32 %a\n");
  put("log", after("A", "f") + first + after("B", "f") + later);
  put("old.ll", first);
  put("new.ll", later);
  BOOST_TEST(output_of("graph passes log --at 1 --diff") ==
             "step 1 of f: B\n" + run("graph diff old.ll new.ll").out);
  const Strings rows = lines_of(output_of("graph passes log --at last --diff --json"));
  BOOST_TEST_REQUIRE(rows.size() == lines_of(run("graph diff old.ll new.ll --json").out).size());
  BOOST_TEST(rows.back().starts_with(R"({"file":"log","line":8,"function":"f","change":"added")"),
             rows.back());
  BOOST_TEST(rows.back().ends_with(R"(,"step":1,"pass":"B","partial":false,"faulty":false})"),
             rows.back());
}

BOOST_AUTO_TEST_CASE(of_two_numbered_duplicates_only_the_later_is_surely_gone) {
  const auto signs = [&](const std::string& before, const std::string& later) {
    put("log", after("A", "f") + function("f", before) + after("B", "f") + function("f", later));
    return output_of(
        "graph passes log --at 1 --diff -T svg -o - | sed 's/<[^>]*>//g' | "
        "grep -o '[-?] %[^ ]* = mul' | cut -c1 | xargs");
  };
  const std::string mul = " = mul i32 %x, 3\n";
  BOOST_TEST(signs("  %1" + mul + "  fence acquire\n  %2" + mul + "  ret i32 %1\n",
                   "  %1" + mul + "  fence acquire\n  ret i32 %1\n") == "-\n");
  const std::string branch = "  br i1 undef, label %a, label %b\na:\n";
  BOOST_TEST(signs(branch + "  %1" + mul + "  ret i32 %1\nb:\n  %2" + mul + "  ret i32 %2\n",
                   "  %1" + mul + branch + "  ret i32 %1\nb:\n  ret i32 %1\n") == "?\n");
}

BOOST_AUTO_TEST_CASE(a_line_that_has_moved_is_not_printed_as_removed) {
  const std::string fences = "  fence acquire\n  fence release\n";
  const std::string add = "  %a = add i32 %x, 1\n";
  put("log", after("A", "f") + function("f", add + fences + "  ret i32 %a\n") + after("B", "f") +
                 function("f", fences + add + "  ret i32 %a\n"));
  BOOST_TEST(output_of("graph passes log --diff | grep add | cut -c1 | xargs") == "< >\n");
}

BOOST_AUTO_TEST_CASE(a_loop_whose_code_is_all_new_is_compared_with_its_last_dump) {
  put("z.c", "void zero(int* a, int n) { for (int i = 0; i < n; i++) a[i] = 0; }");
  output_of("clang -O2 -c z.c -mllvm -print-changed 2>log");
  BOOST_TEST(!contains(output_of("graph passes log --diff"), "no earlier dump"));
  BOOST_TEST(contains(output_of("graph passes log --diff --at indvars"), "IndVarSimplifyPass"));
}

BOOST_AUTO_TEST_CASE(an_inliner_that_could_not_dump_its_work_is_named) {
  put("log", "*** IR Dump At Start: ***\n" + after("A", "f") +
                 function("f", "  call void @g()\n  ret i32 0\n") +
                 "*** IR Pass InlinerPass invalidated ***\n" + after("B", "f") +
                 function("f", "  call void @h()\n  ret i32 0\n"));
  BOOST_TEST(contains(table("log"), "B [may include work of InlinerPass]"), table("log"));
}

BOOST_AUTO_TEST_CASE(other_code_after_the_first_pass_may_be_of_another_compilation) {
  const std::string small = function("f", "  ret i32 %x\n");
  const std::string large = function("f", "  fence acquire\n  fence release\n  ret i32 %x\n");
  for (const auto& [one, other] : {std::pair(small, large), std::pair(large, small)}) {
    put("log", after("A", "f") + first + after("B", "f") + one + after("A", "f") + other);
    BOOST_TEST(contains(table("log"), "A [may include work of a pass that the log leaves out]"),
               table("log"));
  }
}

BOOST_AUTO_TEST_CASE(in_a_folder_the_note_of_a_deleted_loop_follows_the_dump_with_its_number) {
  output_of("mkdir dumps");
  put("dumps/1-m-function-h-A-after.ll", after("A", "f") + first);
  put("dumps/2-m-function-h-Z-after.ll", after("Z", "f") + second);
  put("dumps/2-m-loop-h-LoopDeletionPass-invalidated.ll",
      after("LoopDeletionPass", "loop %l in function f (invalidated)"));
  BOOST_TEST(steps("dumps") == "0 (first seen after A) 1\n1 Z 2\n2 LoopDeletionPass None\n");
}

BOOST_AUTO_TEST_CASE(a_pass_stands_for_each_of_its_steps) {
  for (const std::string name : {"LoopSimplifyPass", "loopsimplify", "loop-simplify"})
    BOOST_TEST(headings("--at " + name) == "1 3\n");
  BOOST_TEST(headings("--at old-style") == "2\n");
  BOOST_TEST(headings("--at last") == "3\n");
  BOOST_TEST(headings("") == "1 2 3\n");
  output_of("graph passes log --at LoopSimplify -d out; graph passes log --at 2 --diff -d out");
  BOOST_TEST(files("out") == (Strings{"f.step1.dot", "f.step2.diff.dot", "f.step3.dot"}));
}

BOOST_AUTO_TEST_CASE(one_step_is_the_same_as_among_all_steps) {
  log_loops("-print-changed");
  BOOST_TEST(
      output_of("for n in $(seq $(graph passes log -f sort --json | tail -n +2 | wc -l)); do "
                "graph passes log -f sort --at $n --diff; done") ==
      output_of("graph passes log -f sort --diff"));
}

BOOST_AUTO_TEST_CASE(a_removed_line_of_a_loop_has_its_place_in_the_log) {
  log_loops("-print-changed");
  const std::string row =
      "graph passes log -f 'sum*' --at IndVarSimplify --diff --json | "
      R"(grep '"removed","part":"instruction".* mul ')";
  BOOST_TEST(
      contains(output_of("sed -n $(" + row + " | cut -d, -f2 | cut -d: -f2)p log"), " = mul "));
}

BOOST_AUTO_TEST_CASE(a_step_with_nothing_to_show_says_why) {
  BOOST_TEST(output_of("graph passes log --at 0 --diff") ==
             "step 0 of f: (first seen after A) [the log has no earlier dump of this code]\n");
  const Outcome idle = run("graph passes log --at idle --diff");
  BOOST_TEST(idle.status == 0);
  BOOST_TEST(idle.err == "log: note: IdlePass has no step in the chosen functions\n");
  expect_refusal("graph passes log --at LoopSimplfy --diff", 2, "did you mean 'LoopSimplifyPass'?");
  expect_refusal("graph passes log --at 4 --diff", 2, "the last is 3");
  expect_refusal("graph passes log --at 1 --diff -T json", 2, "--json alone");

  const std::string start = "  br i1 %c, label %a, label %b\n";
  const std::string a = "a:\n  ret i32 1\n";
  const std::string b = "b:\n  ret i32 2\n";
  put("log", after("A", "f") + function("f", start + a + b) + after("B", "f") +
                 function("f", start + b + a));
  BOOST_TEST(contains(output_of("graph passes log --diff"), "but for the order of blocks"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
