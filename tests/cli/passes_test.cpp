// graph passes
#include "logbook.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(pass_logs, Logbook)

BOOST_AUTO_TEST_CASE(each_last_step_has_the_graph_of_the_final_ir) {
  const auto drawn = [&](const std::string& arguments, const std::string& name) {
    return output_of("graph " + arguments + " --labels none -o - -f " + name);
  };
  output_of(
      "cat $ROOT/tests/cli/mutated.c $ROOT/examples/loops.c | "
      "clang -w -O1 -Xclang -disable-llvm-passes -S -emit-llvm -x c - -o in.ll");
  for (const std::string flag : {"-print-after-all", "-print-before-all", "-print-changed",
                                 "-print-changed=quiet", "-print-after-all -print-module-scope"}) {
    std::string through_clang;
    for (const std::string& word : lines_of(output_of("printf '%s\\n' " + flag)))
      through_clang += " -mllvm " + word;
    for (const std::string& command :
         {"clang -O2 -g -S -emit-llvm $ROOT/examples/loops.c -o final.ll" + through_clang,
          "opt -O1 -S in.ll -o final.ll " + flag}) {
      output_of(command + " 2>log");
      const Strings names = lines_of(output_of("graph list --no-header final.ll | cut -d' ' -f1"));
      BOOST_TEST(names.size() > 1U);
      for (const std::string& name : names)
        BOOST_TEST(drawn("passes log --at last", name) == drawn("final.ll", name),
                   command << ": " << name);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_passes_listed_are_those_that_llvm_says_changed_something) {
  const auto passes = [&](const std::string& flags) {
    output_of("clang -O2 -S -emit-llvm $ROOT/examples/loops.c -mllvm " + flags + " 2>log");
    return output_of("graph passes --json -f s[ou]* log | grep -v '\"step\":0' | cut -d, -f2-4");
  };
  const std::string changed = passes("-print-changed");
  BOOST_TEST(contains(changed, "LoopRotatePass"));
  BOOST_TEST(!contains(changed, "CoroElidePass"));
  BOOST_TEST(passes("-print-after-all") == changed);
  BOOST_TEST(passes("-print-after-all -mllvm -print-before-all") == changed);
}

BOOST_AUTO_TEST_CASE(warnings_are_passed_over_and_machine_code_is_read) {
  put("a.c", "int f(int x) { int unused; return x * 2; }");
  const std::string table = output_of(
      "clang -Wall -fcolor-diagnostics -O1 -c a.c -mllvm -print-after-all 2>&1 | graph passes - "
      "2>&1");
  BOOST_TEST(table.starts_with("f\n  step  blocks   instructions      pass\n     0       1   "),
             table);
  BOOST_TEST(contains(table, "SROAPass"));
  BOOST_TEST(contains(table, "X86"));
  BOOST_TEST(!contains(table, "error"));
}

BOOST_AUTO_TEST_CASE(banners_of_every_age_are_read) {
  put("log", "*** IR Dump After Annotate on [module] ***\n" + first +
                 "; *** IR Dump After Namer on f ***\n" + renamed +
                 "; *** IR Dump After Require<A, B> on (f, g) ***\n" + second +
                 "# *** IR Dump After Select (isel) ***:\n# Machine code for function f:\n"
                 "*** IR Dump After Act on Loops (act) ***" +
                 first);
  const std::string expected =
      "0 (first seen after Annotate) 1\n1 Require<A, B> 2\n2 Act on Loops (act) 1\n";
  BOOST_TEST(steps("log") == expected);
  BOOST_TEST(steps(R"(<(printf '\xEF\xBB\xBF'; sed 's/$/  \r/' log))") == expected);
}

BOOST_AUTO_TEST_CASE(a_dump_before_a_pass_shows_the_work_of_the_one_before) {
  put("log", "*** IR Dump Before A on f ***\n" + first + "*** IR Dump Before X on g ***\n" +
                 function("g", "  ret i32 0\n") + "*** IR Dump Before B on f ***\n" + second);
  BOOST_TEST(steps("-f f log") == "0 (start) 1\n1 A 2\n");
}

BOOST_AUTO_TEST_CASE(a_loop_is_credited_to_its_pass_and_drawn_as_a_part) {
  const std::string loop = "l:\n  %i = add i32 %x, 1\n  br i1 %c, label %l, label %out\n";
  const std::string exit = "out:\n  br label %end\n";
  const std::string whole = function("f", "  br label %l\n" + loop + exit + "end:\n  ret i32 0\n");
  const auto dump = [&](const std::string& pass, const std::string& preheader) {
    return "*** IR Dump After " + pass + " on Loop at depth 1 containing: %l<header> ***\n\n" +
           "; Preheader:\n" + preheader + "  br label %l\n\n; Loop:\n" + loop +
           "\n; Exit blocks\n" + exit + exit;
  };
  const std::string hoisted = "  %h = mul i32 %x, 2\n";
  const std::string log = "*** IR Dump After A on f ***\n" + whole + dump("Idle", "") +
                          dump("Hoist", hoisted) + dump("Lazy", hoisted);
  put("log", log);
  BOOST_TEST(steps("log") == "0 (first seen after A) 4\n1 Hoist None\n");
  const Outcome drawn = run("graph passes log --at 1 -o -");
  BOOST_TEST(drawn.status == 0);
  BOOST_TEST(contains(drawn.out, "the log shows only a loop"));
  BOOST_TEST(contains(drawn.out, "end (not in this dump)"));
  BOOST_TEST(occurrences(drawn.out, "shape=record") == 4U);
  BOOST_TEST(contains(output_of("graph passes log --at 1 -T json -o -"), "\"partial\":true"));

  std::string later = whole;
  put("log", log + "*** IR Dump After B on f ***\n" + later.insert(later.find('\n') + 1, hoisted));
  BOOST_TEST(steps("log") == "0 (first seen after A) 4\n1 Hoist 4\n");
  put("log", log + "*** IR Dump After B on f ***\n" + second);
  BOOST_TEST(steps("log") == "0 (first seen after A) 4\n1 Hoist None\n2 B 2\n");
}

BOOST_AUTO_TEST_CASE(a_crash_keeps_what_came_before_it) {
  put("log", "*** IR Dump Before A on f ***\n" + first + "*** IR Dump Before B on f ***\n" +
                 second.substr(0, 30) + "\nStack dump:\n0.\tProgram arguments: opt\n");
  const Outcome outcome = run("graph passes log");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(contains(outcome.out, "(start)"));
  BOOST_TEST(outcome.err ==
             "log: note: the dump of 'f' before B is cut short, so it is left out\n"
             "log: note: the compiler crashed; its last banner is before B on 'f'\n");
}

BOOST_AUTO_TEST_CASE(a_crash_is_placed_by_the_stack_dump_or_else_by_the_last_banner) {
  const std::string log = "*** Dump of IR Before Last Pass A Started ***\n" + first +
                          "# *** IR Dump Before Select (isel) ***:\nStack dump:\n";
  put("log", log);
  BOOST_TEST(steps("log") == "0 (start) 1\n");
  BOOST_TEST(contains(run("graph passes log").err, "last banner is before Select (isel)\n"));
  put("log",
      log + "1.\tRunning pass 'Manager' on module 'a'.\n2.\tRunning pass 'B' on function '@f'\n");
  BOOST_TEST(run("graph passes log").err ==
             "log: note: the compiler crashed while running 'B' on function '@f'\n");
}

BOOST_AUTO_TEST_CASE(a_log_of_patches_is_refused) {
  for (const std::string form : {"diff", "cdiff"})
    expect_refusal("clang -O1 -c $ROOT/examples/loops.c -mllvm -print-changed=" + form +
                       " 2>&1 | graph passes -",
                   1, "plain -print-changed");
}

BOOST_AUTO_TEST_CASE(a_log_cut_at_any_byte_shows_no_broken_step) {
  output_of("clang -O1 -S -emit-llvm $ROOT/examples/loops.c -mllvm -print-changed 2>log");
  BOOST_TEST(output_of(R"(
    for ((size = 100; size < $(wc -c <log); size += 397)); do
      head -c $size log | graph passes --json - 2>/dev/null || echo '"faulty":true'
    done | grep -c '"faulty":true' || true)") == "0\n");
}

BOOST_AUTO_TEST_CASE(a_message_inside_a_dump_is_dropped_and_broken_ir_is_placed_in_the_log) {
  put("log", "*** IR Dump After A on f ***\n" +
                 function("f",
                          "  %a = add i32 %x, 0\na.c:1:2: remark: hm\n    1 | int x;\n      |  ^\n "
                          " ret i32 %a\n") +
                 "*** IR Dump After Buggy on f ***\n" + function("f", "  br label %nowhere\n"));
  BOOST_TEST(occurrences(output_of("graph passes log"), "[has errors]") == 1U);
  expect_refusal("graph passes log --at last", 1, "log:11:12: error: undefined label");
  BOOST_TEST(contains(get("f.step1.dot"), "color=red"));
}

BOOST_AUTO_TEST_CASE(functions_come_and_go_and_namesakes_stay_apart) {
  const auto module = [](const std::string& pass, const std::string& id, const std::string& code) {
    return "*** IR Dump After " + pass + " on [module] ***\n; ModuleID = '" + id + "'\n" + code;
  };
  const std::string helper = function("g", "  ret i32 0\n");
  put("log", module("A", "a.c", first) + module("Outline", "a.c", first + helper) +
                 module("Sweep", "a.c", first) + module("A", "b.c", second) +
                 "; ModuleID = 'output'\n" + first);
  BOOST_TEST(output_of("graph passes log | grep -v step | tr -s ' '") ==
             "f in a.c\n 0 1 2 (first seen after A)\n\n"
             "g in a.c\n 0 1 1 Outline\n gone after Sweep\n\n"
             "f in b.c\n 0 2 2 (first seen after A)\n");
}

BOOST_AUTO_TEST_CASE(wrong_calls_say_what_would_be_right) {
  put("log", "*** IR Dump After A on f ***\n" + first + "*** IR Dump After B on f ***\n" + second);
  put("a.ll", first);
  expect_refusal("graph passes a.ll", 1, "-print-after-all");
  expect_refusal("graph passes log -f g", 2, "nearest: 'f'");
  expect_refusal("graph passes log --at 2", 2, "the last is 1");
  expect_refusal("graph passes log --at first", 2, "'last'");
  expect_refusal("graph passes log -o x.svg", 2, "--at last");
  expect_refusal("graph passes log --at 0 -o log", 2, "is an input");
  expect_refusal("graph log", 1, "'graph passes'");
  BOOST_TEST(run("graph passes -T html log").err == "wrote log.passes.html\n");
}

BOOST_AUTO_TEST_CASE(a_timeline_unpacks_to_the_picture_of_each_step) {
  const std::string odd =
      "  call void @\"</script>\\09é\"(i64 007, i64 12345678901234567890, i32 999999999, i8 -0)\n";
  put("log", after("A", "f") + function("f", odd + "  ret i32 0\n") + after("B", "f") +
                 function("f", odd + odd + "  ret i32 1\n") + after("C", "f") + second);
  const std::string pictures = " | sed -n 's/^<script type=\"application.json\"[^>]*>//p'";
  const std::string unpacked = output_of(unpacked_page + pictures);
  BOOST_TEST(lines_of(unpacked).size() == 3U);
  BOOST_TEST(unpacked ==
             output_of("for n in 0 1 2; do graph passes log --at $n --diff -T html -o -" +
                       pictures + "; done"));
}

BOOST_AUTO_TEST_CASE(a_step_that_renumbers_everything_takes_little_room) {
  std::string log;
  for (int size = 300; size < 340; ++size) {
    std::string code = "  %1 = add i32 %x, 0\n";
    for (int i = 2; i <= size; ++i)
      code += "  %" + std::to_string(i) + " = add i32 %" + std::to_string(i - 1) + ", " +
              std::to_string((size - i) * (size - i)) + "\n";
    log += after("A", "f") + function("f", code + "  ret i32 0\n");
  }
  put("log", log);
  const std::string steps = output_of("graph passes log -T html -o - | grep ' data-step='");
  BOOST_TEST(lines_of(steps).size() == 40U);
  BOOST_TEST(steps.size() < log.size() / 5);
}

BOOST_AUTO_TEST_CASE(progress_shows_only_on_a_terminal) {
  put("log", "*** IR Dump After A on f ***\n" + first + repeat("a warning\n", 300'000));
  BOOST_TEST(
      contains(output_of("TERM=xterm script -qc 'graph passes log' /dev/null"), "read 2 MB\r"));
  BOOST_TEST(run("graph passes log").err == "");
}

#ifndef __SANITIZE_ADDRESS__  // which reserves more than the limit
BOOST_AUTO_TEST_CASE(memory_follows_the_snapshots_and_not_the_log) {
  put("dump", "*** IR Dump After A on f ***\n" +
                  function("f", repeat("  fence acquire\n", 50'000) + "  ret i32 0\n"));
  BOOST_TEST(occurrences(output_of("for i in $(seq 400); do cat dump; done | "
                                   "(ulimit -v 150000; graph passes -j1 - -T html -o -)"),
                         "data-step=\"0\"") == 1U);
}
#endif

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
