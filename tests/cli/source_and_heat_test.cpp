// Source lines through inlining, heat, and the questions that use them.
#include <boost/test/data/test_case.hpp>
#include <regex>

#include "sandbox.h"
#include "support/demangle.h"

namespace graph::test {

struct WithSource : Sandbox {
  WithSource() {
    put("own.c", "if (rare) stop();\nfor (;;)\n\tuse(v[i] < \"</script>\");\n\n\n\n\nsecret\n");
    put("a.ll", read_file("tests/cli/inlined.ll"));
  }
};

BOOST_FIXTURE_TEST_SUITE(source_and_heat, WithSource)

BOOST_AUTO_TEST_CASE(json_gives_the_chain_from_the_innermost_place) {
  const std::string chain =
      R"("source":[{"file":"lib/vector.h","line":70,"column":9},{"file":"own.c","line":3,"column":7}])";
  BOOST_TEST(contains(output_of("graph -T json -o - a.ll"), chain));
  BOOST_TEST(contains(output_of("graph find add --json a.ll"), chain));
  BOOST_TEST(contains(output_of("graph find ret --json a.ll"), R"("source":[])"));
}

BOOST_DATA_TEST_CASE(source_text_is_shown_only_on_request,
                     (Strings{"dot", "text", "svg", "html", "mermaid"}), format) {
  BOOST_TEST(!contains(output_of("graph -o - a.ll -T " + format), "(rare)"));
  const Outcome shown = run("graph -q --show source -o - a.ll -T " + format);
  BOOST_TEST(std::regex_search(shown.out, std::regex("own.c.{1,20}1.{1,30}rare")));
  BOOST_TEST(contains(shown.out, "vector.h"));
  BOOST_TEST(!contains(shown.out, "secret"));
  BOOST_TEST(shown.err == "graph: note: the output has source text from own.c\n");
}

BOOST_AUTO_TEST_CASE(source_text_stays_text_in_the_page) {
  BOOST_TEST(occurrences(output_of("graph --show source -T html -o - a.ll"), "</script>") ==
             occurrences(output_of("graph -T html -o - a.ll"), "</script>"));
}

BOOST_AUTO_TEST_CASE(a_source_that_is_missing_changed_or_no_file_is_named) {
  expect_refusal("touch -d '1 hour ago' a.ll; graph -T text --show source a.ll", 0,
                 "seem to have changed");
  expect_refusal("echo one >own.c; touch a.ll; graph -T text --show source a.ll", 0,
                 "seem to have changed");
  expect_refusal("rm own.c; mkfifo own.c; graph -T text --show source a.ll", 0,
                 "no source text could be read from /no/such/folder/own.c");
  put("b.ll", trivial_function("f"));
  expect_refusal("graph -T text --show source b.ll", 0, "LLVM IR needs -g");
}

BOOST_AUTO_TEST_CASE(gimple_and_bril_have_source_lines_too) {
  put("b.c", "int f(int n) {\n  return n + 41;\n}\n");
  BOOST_TEST(contains(
      output_of(
          "gcc -c b.c -fdump-tree-cfg-lineno=b.gimple && graph -T text --show source b.gimple"),
      "; b.c:2: return n + 41;"));
  put("b.ts", "let n = 41n;\nconsole.log(n);\n");
  BOOST_TEST(contains(output_of("graph -T text --show source b.ts"), "; b.ts:2: console.log(n);"));
}

BOOST_AUTO_TEST_CASE(show_needs_a_picture_and_a_word_that_it_knows) {
  expect_refusal("graph --show hot a.ll", 2,
                 "--show takes source, heat, live, reaching or constants, not 'hot'");
  expect_refusal("graph diff --show heat a.ll a.ll", 2, "--show adds to a picture");
  expect_refusal("graph passes --show source --at last a.ll", 2, "cannot show source lines");
  expect_refusal("graph --labels none --show heat a.ll", 2, "--labels none");
}

BOOST_AUTO_TEST_CASE(find_gives_a_check_the_depth_of_the_loop_that_it_leaves) {
  BOOST_TEST(output_of("graph find call --callee 'fa*' --show source a.ll") ==
             "a.ll:16:3: call void @fail()  [@f %panic]  at own.c:3:7  loop depth 1\n"
             "    use(v[i] < \"</script>\");\n    > lib/vector.h:70:9\n");
  BOOST_TEST(output_of("graph find call --callee ns::stop --demangle a.ll") ==
             "a.ll:8:3: call void ns::stop()()  [@f %rare]  at own.c:1:5  loop depth 0\n");
}

BOOST_AUTO_TEST_CASE(a_loop_with_only_dead_ends_for_exits_leaves_the_depth_in_doubt) {
  put("b.ll", R"(define void @f(i1 %c) {
  br i1 %c, label %loop, label %end
loop:
  br i1 %c, label %loop, label %stop
stop:
  call void @exit()
  unreachable
end:
  ret void
})");
  BOOST_TEST(contains(output_of("graph find call --callee exit b.ll"), "loop depth 1?\n"));
  BOOST_TEST(contains(output_of("graph loops --json b.ll"), R"("frequency":16,)"));
  BOOST_TEST(contains(output_of("sed 's/ret void/unreachable/' b.ll | "
                                "graph find call --callee exit --json -"),
                      R"("loop_depth":1,"doubtful":true)"));
}

BOOST_AUTO_TEST_CASE(find_says_when_no_callee_matches) {
  const Outcome outcome = run("graph find call --callee fial a.ll");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(contains(outcome.err, "no function matches 'fial'; nearest: 'fail'"));
}

BOOST_AUTO_TEST_CASE(find_takes_an_invoke_for_a_call_of_its_callee) {
  put("b.ll",
      "define void @f() {\n  invoke void @g() to label %a unwind label %a\na:\n  ret void\n}\n");
  BOOST_TEST(contains(output_of("graph find call --callee g b.ll"), "invoke"));
  BOOST_TEST(output_of("graph find call b.ll") == "");
}

BOOST_AUTO_TEST_CASE(callers_are_found_for_a_function_with_no_body) {
  put("b.ll",
      "declare void @idle()\ndefine void @top(ptr %p) {\n  call void @mid()\n  call void "
      "@other()\n  ret void\n}\n"
      "define void @mid() {\n  call void @leaf()\n  ret void\n}\n");
  BOOST_TEST(output_of("graph calls --callers -f leaf --table --no-header b.ll") ==
             "mid  leaf  external  1  no\ntop  mid   defined   1  no\n");
  BOOST_TEST(contains(output_of("graph calls --callers -f idle -T text b.ll"), "1 function"));
  expect_refusal("graph calls --callers -f leef --table b.ll", 2, "nearest: 'leaf'");
  put("c.ll", "define void @f(ptr %p) {\n  call void %p()\n  ret void\n}\n");
  expect_refusal("graph calls --callers -f f --table c.ll", 0, "calls through pointers");
}

BOOST_AUTO_TEST_CASE(names_of_objective_c_and_d_are_readable) {
  put("b.ll", trivial_function(R"("\01-[Shape area:]")") + trivial_function("_D3app4sizeFAyaZi"));
  BOOST_TEST(
      contains(output_of("graph -T text -f '-[Shape area:]' b.ll"), "== -[Shape area:]: 1 block"));
  BOOST_TEST(contains(output_of("graph -T text -f app.size b.ll"), "app.size(immutable(char)[])"));
  BOOST_TEST(demangle("_D3app4headFNkMAyaZQe").starts_with("app.head(scope return"));
  // Each parameter of this symbol is twice as long as the one before.
  std::string huge =
      "_D1fFHii"
      "HQeQg";
  for (int i = 0; i < 60; ++i) huge += "HQgQi";
  BOOST_TEST(demangle(huge + "Zv") == huge + "Zv");
}

BOOST_AUTO_TEST_CASE(a_profile_is_shown_unasked_and_weights_alone_are_not) {
  const std::string dot = output_of("graph -o - a.ll");
  BOOST_TEST(contains(dot, "profile: 100 calls"));
  BOOST_TEST(contains(dot, "100,000 runs"));
  BOOST_TEST(contains(dot, "#ff9838"));
  output_of("sed 's/ !prof !20//' a.ll >b.ll");
  BOOST_TEST(!contains(output_of("graph -o - b.ll"), "per call"));
  BOOST_TEST(contains(output_of("graph --show heat -T text b.ll"), "(loop, 1000 per call)"));
  output_of("sed 's/, !prof !2.//' b.ll >c.ll");
  BOOST_TEST(contains(output_of("graph --show heat -T text c.ll"), "the heat is an estimate"));
}

BOOST_AUTO_TEST_CASE(counts_that_rest_on_a_guess_are_called_estimates) {
  output_of("sed 's/, !prof !2.//' a.ll >b.ll");
  BOOST_TEST(contains(output_of("graph -T text b.ll"), "the counts are estimates"));
  BOOST_TEST(std::regex_search(output_of("graph loops b.ll"), std::regex(R"(\d\? +\d+\? )")));
  put("c.ll", "define void @f() {\n  br label %l\nl:\n  br label %l\n}\n");
  BOOST_TEST(contains(output_of("graph loops c.ll"), "4096?"));
}

BOOST_AUTO_TEST_CASE(a_loop_has_the_line_at_which_its_statement_starts) {
  put("b.c", "int g(int);\nvoid f(int i) {\n  do {\n    g(i);\n  } while (g(i++));\n}\n");
  BOOST_TEST(contains(output_of("clang -g -O1 -S -emit-llvm b.c -o - | graph loops -"), "b.c:3:3"));
}

BOOST_AUTO_TEST_CASE(text_names_the_file_if_there_are_several) {
  BOOST_TEST(contains(output_of("cp a.ll b.ll; graph -T text a.ll b.ll"), "==\nin b.ll\n"));
  BOOST_TEST(!contains(output_of("graph -T text a.ll"), "in a.ll"));
}

BOOST_AUTO_TEST_CASE(the_hot_path_runs_straight) {
  // The corners of the edge from the entry past the rare block are those of one vertical line.
  const std::regex straight(
      R"(data-from="Node0" data-to="Node1">.{0,200}?<path d="M[^"A-Z]*[VL][^"A-Z]*")");
  for (const std::string branch :
       {R"(label %end, label %side, !prof !{!"branch_weights", i32 99, i32 1})",
        R"(label %side, label %end, !prof !{!"branch_weights", i32 1, i32 99})"}) {
    put("b.ll", "define void @f(i1 %c) !prof !{!\"function_entry_count\", i64 9} {\n  br i1 %c, " +
                    branch +
                    "\nend:\n  call void @as_wide_as_the_captions()\n  ret void\nside:\n  br label "
                    "%more\nmore:\n"
                    "  call void @a_name_that_makes_this_the_widest_block_by_far(i64 0, i64 0)\n"
                    "  br label %end\n}\n");
    BOOST_TEST(std::regex_search(output_of("graph -T svg -o - b.ll | tr -d '\\n'"), straight),
               branch);
  }
}

BOOST_AUTO_TEST_CASE(loops_gives_the_line_the_count_and_the_vector_width) {
  BOOST_TEST(
      output_of("graph loops a.ll") ==
      "function  header  depth  blocks  instructions  frequency   count  vector_width  source\n"
      "f         loop        1       2             3       1000  100000             4  "
      "own.c:2:3\n");
  BOOST_TEST(contains(
      output_of("graph loops --json $ROOT/examples/collatz.ll"),
      R"("frequency":32,"count":null,"vector_width":1,"scalable":false,"source":[],"doubtful":true)"));
}

BOOST_AUTO_TEST_CASE(loops_reads_the_vectors_of_gimple) {
  const std::string rows = output_of(
      "gcc -O3 -c $ROOT/examples/hot.c -fdump-tree-optimized-lineno-blocks-details=a.gimple && "
      "graph loops --json -f scale a.gimple");
  BOOST_TEST(contains(rows, R"("vector_width":4)"));
  BOOST_TEST(contains(rows, R"(hot.c","line":6)"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
