// graph passes credits a pass only with what the log proves.
#include <fmt/core.h>

#include "logbook.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(pass_credits, Logbook)

BOOST_AUTO_TEST_CASE(timelines_agree_with_the_log_that_has_names_and_whole_modules) {
  for (const std::string source : {"examples/loops.c", "tests/cli/mutated.c"}) {
    for (const std::string form : {"print-changed", "print-after-all", "print-changed --names"}) {
      const std::string score = output_of(fmt::format(
          "$ROOT/bench/run-passes --errors --log {0} graph logs/{1} clang -O2 -c $ROOT/{1}", form,
          source));
      for (const std::string count :
           {"steps not judged", "wrong credits", "kept, and not drawn", "kept, and drawn"})
        BOOST_TEST(contains(score, count + ": 0\n"), source << " " << form << "\n" << score);
      const std::string agreement = "of which ";
      BOOST_TEST(std::stod(score.substr(score.find(agreement) + agreement.size())) >= 99, score);
      BOOST_TEST(std::stod(score.substr(score.rfind(agreement) + agreement.size())) >= 98, score);
    }
  }
}

BOOST_AUTO_TEST_CASE(rotation_removes_nothing_and_its_new_exit_is_new) {
  for (const std::string flag : {"-print-changed", "-print-after-all"}) {
    log_loops(flag);
    const std::string change = output_of("graph passes log -f 'sum*' --at LoopRotatePass --diff");
    BOOST_TEST(!contains(change, "ret "), change);
    BOOST_TEST(occurrences(change, "\n+   block") == 2U, change);
    BOOST_TEST(!contains(change, "\n-   block"), change);
  }
}

BOOST_AUTO_TEST_CASE(a_line_that_left_a_loop_is_red_only_if_it_cannot_be_elsewhere) {
  const auto change = [&](const std::string& loop) {
    put("log",
        after("A", "f") +
            function("f",
                     "  br label %l\nl:\n  call void @g()\n  call void @h()\n"
                     "  br i1 %c, label %l, label %out\nout:\n  call void @k()\n  ret i32 0\n") +
            after("B", "loop %l in function f") + "\n; Preheader:\n  br label %l\n\n; Loop:\n" +
            loop + "\n; Exit blocks\nout:\n  ret i32 0\n" + after("C", "g"));
    return output_of("graph passes log --at B --diff -q -o - | grep -o '[-?] call void @.'");
  };
  BOOST_TEST(change("l:\n  call void @h()\n  br i1 %c, label %l, label %out\n") ==
             "- call void @g\n? call void @k\n");
  BOOST_TEST(
      change("l:\n  call void @h()\n  br label %m\nm:\n  br i1 %c, label %l, label %out\n") ==
      "? call void @g\n? call void @k\n");
  const std::string text = output_of("graph passes log --at B --diff");
  BOOST_TEST(!contains(text, "@g"));
  BOOST_TEST(text.ends_with("? 2 instructions may have moved out of the dump, or been removed\n"));
}

BOOST_AUTO_TEST_CASE(a_numbered_loop_may_be_a_copy_once_another_is_gone) {
  const auto loop = [](const std::string& code) {
    return "1:\n  call void @g()\n" + code + "  br i1 %c, label %1, label %2\n";
  };
  const auto change = [&](const std::string& between) {
    put("log",
        "*** IR Dump At Start ***\n" +
            function("f", "  br label %1\n" + loop("  call void @h()\n") + "2:\n  ret i32 0\n") +
            after("A", "f omitted because no change") + between +
            after("B", "loop %<unnamed loop> in function f") + loop("") + after("C", "g"));
    return output_of("graph passes log --at B --diff");
  };
  BOOST_TEST(contains(change(""), "-     call void @h()\n"));
  const std::string doubted = change("*** IR Pass SimpleLoopUnswitchPass invalidated ***\n");
  BOOST_TEST(contains(doubted, "perhaps compared with another loop"));
  BOOST_TEST(!contains(doubted, "@h"));
}

BOOST_AUTO_TEST_CASE(an_instruction_that_moved_is_neither_red_nor_green) {
  const std::string moved = "  %m = mul i32 %x, 3\n";
  put("log", after("A", "f") +
                 function("f", moved + "  %d = sub i32 %x, 1\n  br label %l\nl:\n  ret i32 %m\n") +
                 after("Sink", "f") +
                 function("f", "  br label %l\nl:\n" + moved + "  ret i32 %m\n"));
  BOOST_TEST(output_of(unpacked_page +
                       " | grep 'data-step=.1' | tr -d '\"' | "
                       "grep -oE '(mul|sub),opcode|look:(removed|added|...-form)' | xargs") ==
             "mul,opcode look:old-form sub,opcode look:removed mul,opcode look:new-form\n");
}

BOOST_AUTO_TEST_CASE(a_step_names_the_loop_passes_whose_work_it_may_show) {
  log_loops("-print-changed");
  BOOST_TEST(contains(table("log -f sort"), "may include work of LoopRotatePass]"));
  BOOST_TEST(contains(output_of("graph passes log -f 'sum*' --json"),
                      R"("may_include":["IndVarSimplifyPass","LoopDeletionPass"])"));
  // The outer loop's dump also shows what was done to the inner loop.
  BOOST_TEST(occurrences(output_of("graph passes log -f sort --at loop-rotate --diff"),
                         "compared with step") == 1U);
}

BOOST_AUTO_TEST_CASE(a_pass_does_not_get_the_credit_for_another_function) {
  const std::string id = "; ModuleID = 'm'\n";
  const std::string callee = function("g", "  ret i32 %x\n");
  const std::string start = after("A", "[module]") + id + first + callee;
  const std::string inliner = after("InlinerPass", "(f)") + first;
  const std::string deletion =
      after("LoopDeletionPass", "loop %l in function f (invalidated)") + id;
  const std::string sweep = after("Sweep", "[module]") + id + first + after("Z", "f");
  const std::string step_0 = "g\n 0 1 1 (first seen after A)\n";
  put("log", start + inliner + deletion + first + function("g", "  unreachable\n") + sweep);
  BOOST_TEST(table("log -f g") ==
             step_0 +
                 " 1 1 1 InlinerPass [as seen after LoopDeletionPass]\n gone after InlinerPass\n");
  put("log", start + deletion + first + function("g", "  ret i32 7\n"));
  BOOST_TEST(table("log -f g") ==
             step_0 + " 1 1 1 (not in the log) [as seen after LoopDeletionPass]\n");
  put("log", start + inliner + sweep);
  BOOST_TEST(table("log -f g") == step_0 + " gone after InlinerPass or Sweep\n");
  BOOST_TEST(contains(output_of("graph passes log -f g --json"),
                      R"("gone_after":"Sweep","deleted_by":["InlinerPass","Sweep"])"));
  put("log", start + sweep);
  BOOST_TEST(table("log -f g") == step_0 + " gone after Sweep\n");

  log_loops("-print-after-all");
  BOOST_TEST(!contains(table("log -f square"), "Loop"));
}

BOOST_AUTO_TEST_CASE(a_caller_may_have_been_changed_by_the_promotion_of_its_callee) {
  put("a.c",
      "static __attribute__((noinline)) int get(int* p) { return *p + 1; }\n"
      "int f(int x) { return get(&x); }\nint g(int x) { return x ? x * 3 : 0; }");
  output_of("clang -O3 -S -emit-llvm a.c -mllvm -print-changed 2>log");
  BOOST_TEST(occurrences(table("log -f f"), "may include work of ArgumentPromotionPass") == 1U);
  BOOST_TEST(!contains(table("log -f g"), "may include"));
}

BOOST_AUTO_TEST_CASE(a_step_at_which_a_loop_is_gone_shows_the_function_as_last_seen) {
  log_loops("-print-changed");
  const std::string picture = output_of("graph passes log -q -f 'sum*' --at LoopDeletionPass -o -");
  BOOST_TEST(contains(picture, "this is the function as it was at step"));
  BOOST_TEST(contains(picture, "ret i32"));
  BOOST_TEST(contains(output_of(unpacked_page + " | grep 'data-pass=\"LoopDeletion'"),
                      R"(["ret","opcode"])"));
  BOOST_TEST(contains(output_of(unpacked_page + " | grep 'data-pass=.LoopDeletion'"), "isNote"));
  BOOST_TEST(contains(output_of("graph passes log --at LoopDeletionPass --diff --json"),
                      R"("change":"unknown")"));
}

BOOST_AUTO_TEST_CASE(a_filtered_log_says_what_it_leaves_out) {
  log_loops("-print-changed -filter-print-funcs=square");
  const Strings rows = lines_of(table("log -f 'sum*'"));
  BOOST_TEST_REQUIRE(rows.size() == 3U);
  BOOST_TEST(rows[2] == " the log filters out later passes");
  BOOST_TEST(!contains(table("log -f square"), "filters"));

  const std::string start = "*** IR Dump At Start ***\n" + first;
  put("log",
      start + after("A", "f filtered out") + after("B", "f") + second + after("C", "f") + first);
  BOOST_TEST(table("log") ==
             "f\n 0 1 2 (start)\n 1 2 (+1) 2 B [may include work of a pass that the log leaves "
             "out]\n 2 1 (-1) 2 C\n");
  put("log", after("GVNPass", "f") + first + after("GVNPass", "f") + second);
  BOOST_TEST(
      contains(table("log"), "GVNPass [may include work of a pass that the log leaves out]"));
}

BOOST_AUTO_TEST_CASE(a_quiet_log_does_not_credit_a_deleted_loop_to_the_next_pass) {
  log_loops("-print-changed=quiet");
  BOOST_TEST(occurrences(table("log -f 'sum*'"), "a pass that the log leaves out") == 1U);
  BOOST_TEST(!contains(table("log -f sort"), "a pass that the log leaves out"));
}

BOOST_AUTO_TEST_CASE(dumps_before_the_changes_complete_the_loop_steps) {
  log_loops("-print-changed");
  const std::string passes = "graph passes --json log | cut -d, -f2-4";
  const std::string expected = output_of(passes);
  log_loops("-print-changed -print-before-changed");
  BOOST_TEST(output_of(passes) == expected);
  BOOST_TEST(contains(table("log -f 'sum*'"), ") LoopRotatePass\n"));
}

BOOST_AUTO_TEST_CASE(a_pipeline_that_starts_again_is_a_new_compilation) {
  put("a.c",
      "static __attribute__((noinline)) int helper(int x) { return x + 1; }\n"
      "int a(int x) { return helper(x); }");
  put("b.c",
      "static int helper(int x) { return x > 3 ? x * x : x / 7; }\n"
      "int b(int x) { return helper(x); }");
  const std::string flags = " -mllvm -print-after-all -mllvm -filter-print-funcs=helper";
  for (const std::string clang : {"clang -O2 -c", "clang -O2 -S -emit-llvm", "clang -O0 -c"}) {
    const auto alone = [&](const std::string& file) {
      return steps(fmt::format("<({}{} {} 2>&1)", clang, flags, file));
    };
    output_of(clang + flags + " a.c b.c a.c 2>log");
    BOOST_TEST(steps("log") == alone("a.c") + alone("b.c") + alone("a.c"), clang);
    BOOST_TEST(contains(table("log"), "helper in compilation 3\n"));
  }
  output_of("for level in 1 2; do clang -O$level -c a.c -mllvm -print-changed; done 2>log");
  BOOST_TEST(output_of("graph passes log -f a | grep '^a'") ==
             "a in compilation 1\na in compilation 2\n");
  BOOST_TEST(contains(output_of("graph passes log --json"), R"("module":"a.c","compilation":2)"));
}

BOOST_AUTO_TEST_CASE(a_pass_that_runs_twice_starts_no_compilation) {
  put("a.ll", first);
  output_of(
      "opt -disable-output a.ll -passes='globalopt,instcombine,globalopt' -print-after-all 2>log");
  BOOST_TEST(!contains(table("log"), "compilation"));
  BOOST_TEST(
      contains(table("<(cat log <(echo '*** IR Dump At Start ***') a.ll)"), "f in compilation 2"));
}

BOOST_AUTO_TEST_CASE(a_log_that_threads_wrote_over_each_other_is_refused) {
  const std::string start = after("A", "f") + first;
  for (const std::string& garble : {"*** IR Dump After GVNPass" + after("B", "g") + " on f ***\n",
                                    "define void @g() {\n" + first}) {
    put("log", start + garble);
    expect_refusal("graph passes log", 1, "--thinlto-jobs=1");
    BOOST_TEST(run("graph passes log").out == "");
  }
  expect_refusal("graph passes log", 1, "first at line 7;");
}

BOOST_AUTO_TEST_CASE(a_change_of_attributes_alone_is_listed_and_shown) {
  const auto dump = [](const std::string& pass, const std::string& attributes,
                       const std::string& group, const std::string& call) {
    return after(pass, "f") + "; Function Attrs: " + attributes + "\ndefine void @f() " + group +
           " {\n  call void @g(ptr " + call + "\n  ret void\n}\n";
  };
  put("log", dump("A", "nounwind", "#0", "@1)") + dump("Renumber", "nounwind", "#1", "@0)") +
                 dump("Infer", "nounwind memory(argmem: read)", "#1", "@0)") +
                 dump("Mark", "nounwind memory(argmem: read)", "#1", "@0) #2") +
                 dump("Shift", "nounwind memory(argmem: read)", "#0", "@0) #3"));
  BOOST_TEST(steps("log") == "0 (first seen after A) 1\n1 Infer 1\n2 Mark 1\n");
  BOOST_TEST(contains(output_of("graph passes log --at Infer --diff"),
                      "-   define void @f() nounwind #1 {\n"
                      "+   define void @f() nounwind memory(argmem: read) #1 {\n"));
  BOOST_TEST(
      contains(output_of("graph passes log --at Mark --diff"), "+     call void @g(ptr @0) #3\n"));
  BOOST_TEST(contains(output_of(unpacked_page + " | grep 'data-step=\"1\"'"), "argmem"));
}

BOOST_AUTO_TEST_CASE(a_folder_of_dumps_is_one_log_in_numeric_order) {
  output_of("mkdir dumps empty");
  put("dumps/9-aa-function-1-A-after.ll", after("A", "f") + first);
  put("dumps/10-aa-function-1-B-before.ll", "*** IR Dump Before B on f ***\n" + first);
  put("dumps/10-aa-function-1-B-after.ll", after("B", "f") + second);
  put("dumps/100-aa-function-1-C-after.ll",
      after("C", "f") + function("f", "  br label %nowhere\n"));
  put("dumps/11-bb-function-1-D-after.ll", after("D", "f") + second);
  put("dumps/notes.txt", after("Z", "f") + first);
  BOOST_TEST(steps("dumps") ==
             "0 (first seen after A) 1\n1 B 2\n2 C 1\n0 (first seen after D) 2\n");
  expect_refusal("graph passes dumps --at C", 1, "dumps/100-aa-function-1-C-after.ll:3:12: error");
  BOOST_TEST(run("graph passes dumps/ -T html").err == "wrote dumps.passes.html\n");
  expect_refusal("graph passes empty", 2, "-ir-dump-directory");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
