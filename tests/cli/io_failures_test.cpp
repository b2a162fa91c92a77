// Wrong calls, wrong files and failing writes.
#include <csignal>

#include "sandbox.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(io_failures, Sandbox)

BOOST_AUTO_TEST_CASE(help_and_version) {
  BOOST_TEST(contains(output_of("graph --help"), "--labels full|names|none"));
  BOOST_TEST(output_of("graph --version").starts_with("graph 0."));
}

BOOST_AUTO_TEST_CASE(wrong_calls) {
  put("a.ll", trivial_function("f"));
  expect_refusal("graph", 2, "no input");
  expect_refusal("graph --lables=none a.ll", 2,
                 "unknown option '--lables'; did you mean '--labels'?");
  expect_refusal("graph --labels all a.ll", 2, "'all' is not one of full|names|none");
  expect_refusal("graph -j 0 a.ll", 2, "'0' is not a number from 1 to");
  expect_refusal("graph -o x -d y a.ll", 2, "excludes");
  expect_refusal("graph -o '' a.ll", 2, "the name is empty");
  expect_refusal("graph -o a.jpg a.ll", 2, "does not write .jpg");
  BOOST_TEST(files() == Strings{"a.ll"});
  expect_refusal("graph cgf a.ll", 2, "write 'graph cfg ...'");
}

BOOST_AUTO_TEST_CASE(files_that_are_not_ir) {
  put("a.ll", trivial_function("f"));
  put("a.c", "#include <stdio.h>\nint main(void) { return puts(\"hi\"); }\n");
  expect_refusal("clang -c -emit-llvm a.c && graph passes a.bc", 1, "this is LLVM bitcode");
  expect_refusal("clang -S a.c && graph - <a.s", 1, "machine assembly");
  expect_refusal("cp a.c a.h && graph a.h", 1, "looks like C or C++ source");
  expect_refusal("graph - <a.c", 1, "graph compiles it if you name a plain file");
  for (const std::string encoding : {"UTF-16LE", "UTF-16BE"})
    expect_refusal("iconv -t " + encoding + " a.ll | graph -", 1, "is in UTF-16");
}

BOOST_AUTO_TEST_CASE(a_no_break_space_is_named) {
  put("a.ll", "define void @f() {\n\xC2\xA0 ret void\n}\n");
  expect_refusal("graph a.ll", 1, "a.ll:2:1: error: no-break space (U+00A0)");
  BOOST_TEST(contains(get("f.dot"), "ret void"));
}

BOOST_AUTO_TEST_CASE(an_unreadable_file_does_not_stop_the_others) {
  put("a.ll", trivial_function("f"));
  expect_refusal("graph gone.ll a.ll", 2,
                 "cannot read 'gone.ll': No such file or directory; check");
  expect_refusal("graph a", 2, "Is a directory; name the files in it");
  expect_refusal("truncate -s 3G ../huge.ll && graph ../huge.ll", 2, "over the limit of 2 GB");
  BOOST_TEST(files() == (Strings{"a.ll", "a/f.dot"}));
}

BOOST_AUTO_TEST_CASE(a_failed_write_leaves_the_old_file) {
  put("a.ll", "define void @f() {\n" + repeat("  fence acquire\n", 1000) + "  ret void\n}\n");
  put("f.dot", "old");
  expect_refusal("graph a.ll -o /dev/full", 2, "No space left on device; free some space");
  expect_refusal("graph a.ll -o - >/dev/full", 2, "cannot write '<stdout>'");
  expect_refusal("graph a.ll -o no/such.dot", 2, "make its directory first");
  expect_refusal("ulimit -f 1; graph --force a.ll", 2, "cannot write 'f.dot': File too large");
  expect_refusal("graph a.ll gone.ll -o f.dot", 2, "cannot read");
  expect_refusal("echo digraph | graph - -o f.dot", 1, "found 'digraph'");
  BOOST_TEST(get("f.dot") == "old");
  BOOST_TEST(files() == (Strings{"a.ll", "f.dot"}));
}

BOOST_AUTO_TEST_CASE(graphviz_runs_whatever_the_parent_ignores_or_blocks) {
  put("a.ll", trivial_function("f"));
  for (const std::string state : {"--ignore-signal=CHLD", "--ignore-signal --block-signal"})
    BOOST_TEST(output_of("env " + state + " graph a.ll -T png -o -").substr(1, 3) == "PNG");
}

BOOST_AUTO_TEST_CASE(graphviz_ends_with_graph_though_the_parent_ignores_sigterm) {
  put("a.ll", trivial_function("f"));
  put("../bin/dot", "#!/bin/sh\necho $$ >pid; kill -HUP $PPID; exec sleep 100\n");
  // The reader of standard error sees its end only when no process is left that holds it.
  output_of(R"(chmod +x ../bin/dot
      { env --default-signal=HUP --ignore-signal=TERM graph a.ll -o f.png || true; } 2>&1 |
        timeout 30 cat || { kill -KILL $(cat pid); false; }; [ -s pid ])");
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_graph_quietly_though_the_parent_blocks_sigpipe) {
  put("a.ll", "define void @f() {\n" + repeat("  fence acquire\n", 100'000) + "  ret void\n}\n");
  const Outcome outcome = run("env --block-signal=PIPE graph a.ll -o - | true");
  BOOST_TEST(outcome.status == 128 + SIGPIPE);
  BOOST_TEST(outcome.err == "");
}

BOOST_AUTO_TEST_CASE(no_file_takes_the_place_of_a_closed_stream) {
  put("a.ll", "define void @f() {\n  br label %gone\n}\n");
  expect_refusal("graph - -o open.dot <a.ll", 1, "undefined label");
  BOOST_TEST(run("graph - -o closed.dot <a.ll 2>&-").status == 1);
  BOOST_TEST(get("closed.dot") == get("open.dot"));
  expect_refusal("graph a.ll -o - >&-", 2, "cannot write '<stdout>'");
  expect_refusal("graph - -o in.dot <&-", 2, "cannot read '<stdin>'");
}

BOOST_AUTO_TEST_CASE(errors_are_capped) {
  put("a.ll", "define void @f() {\n" + repeat("  br label %gone\n", 130) + "}\n");
  BOOST_TEST(occurrences(run("graph a.ll").err, ": error: ") == 100U);
  expect_refusal("graph a.ll", 1, "a.ll: note: 30 more errors not shown");
  BOOST_TEST(occurrences(run("graph --max-errors 0 a.ll").err, ": error: ") == 130U);
}

BOOST_AUTO_TEST_CASE(colour_is_for_terminals_only) {
  put("a.ll", "\x1B[\n");
  expect_refusal("graph a.ll", 1, "a terminal's colour code");
  BOOST_TEST(!contains(run("graph a.ll").err, "\x1B"));
  const std::string on_terminal = " script -qc 'graph a.ll' /dev/null";
  BOOST_TEST(contains(run("TERM=xterm NO_COLOR=" + on_terminal).out, "\x1B[1;31merror:"));
  BOOST_TEST(!contains(run("TERM=xterm NO_COLOR=1" + on_terminal).out, "\x1B"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
