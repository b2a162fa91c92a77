// What docs/limits.md promises of size, nesting and memory.
#include <pthread.h>

#include "sandbox.h"
#include "support/cores.h"

namespace graph::test {

struct Limits : Sandbox {
  static std::string nest(const std::string& open, const std::string& core,
                          const std::string& close, std::size_t depth) {
    return repeat(open, depth) + core + repeat(close, depth);
  }

  /// Programs that are nested nearly as deep as they may be, in each way that is read by recursion.
  void put_deep_files() const {
    put("deep.json", R"({"functions":[{"name":"main","instrs":[{"op":"nop","key":)" +
                         nest("[", "", "]", 995) + "}]}]}");
    put("deep.bril", "@main { x: " + nest("ptr<", "int", ">", 995) + " = undef; }");
    put("logic.ts", "let a = true" + repeat(" && true", 995));
    put("assignments.ts", "let a = 1n; " + repeat("a += ", 995) + "1n");
    put("loops.ts", "let a = 1n; " + repeat("for (; false;) ", 995) + "a = 2n");
    put("calls.ts", "function f(x: bigint): bigint { return x }\n" + nest("f(", "1n", ")", 497));
    put("symbol.ll", trivial_function("_Z1f" + repeat("P", 1015) + "i"));
  }

  /// Runs graph with ever more memory until it succeeds. Before that, each run has to say why it
  /// fails, unless the system could not even load the program.
  void expect_messages_until_memory_suffices(const std::string& arguments, int status = 0) const {
    const std::string outcomes = output_of(fmt::format(
        R"(for ((kb = 2000; kb < 400000; kb += kb / 25)); do
             (ulimit -c 0 -v $kb; exec graph --version) >/dev/null 2>&1 && break
           done
           for ((; kb < 400000; kb += kb / 25)); do
             (ulimit -c 0 -v $kb; exec graph {0}) >/dev/null 2>err
             status=$?
             grep -q 'error: out of memory' err && echo $status message || {{ echo $status; break; }}
           done | uniq)",
        arguments));
    BOOST_TEST(outcomes == fmt::format("2 message\n{}\n", status), arguments << ":\n" << outcomes);
  }
};

BOOST_FIXTURE_TEST_SUITE(limits, Limits)

BOOST_AUTO_TEST_CASE(every_reader_refuses_a_huge_file_unread) {
  for (const std::string call : {"list a.ll", "list a.gimple", "check a.bril", "convert a.json",
                                 "run a.ts", "diff a.ll a.ll"})
    expect_refusal(
        fmt::format("truncate -s 2000000001 a.{{ll,gimple,bril,json,ts}} && graph {}", call), 2,
        "over the limit of 2 GB");
  put("main.bril", "from \"a.bril\" import @f;\n@main {}");
  expect_refusal("graph run main.bril", 2, "over the limit of 2 GB");
}

BOOST_AUTO_TEST_CASE(llvm_may_nest_ten_thousand_deep_in_a_file_or_a_log) {
  const auto function = [](std::size_t depth) {
    return "define void @f() {\n  %a = alloca " + nest("[1 x ", "i8", "]", depth) +
           "\n  ret void\n}\n";
  };
  put("a.ll", function(9'990));
  BOOST_TEST(run("ulimit -s 1024; graph check a.ll").err == "");
  put("a.ll", function(1'000'000));
  put("a.log", "*** IR Dump After A on f ***\n" + function(1'000'000));
  for (const std::string call : {"a.ll", "check a.ll", "passes --at last a.log"})
    expect_refusal("ulimit -s 1024; graph " + call, 1, "may nest 10000 deep at most");
}

BOOST_AUTO_TEST_CASE(brackets_that_broken_statements_leave_open_do_not_add_up) {
  put("a.ll",
      "define void @f() {\n" + repeat("  call void @f(i32 0\n", 20'000) + "  ret void\n}\n");
  expect_refusal("graph list a.ll", 1, "19900 more errors");
}

BOOST_AUTO_TEST_CASE(gimple_and_metadata_may_nest_without_limit) {
  put("a.gimple", "int f (int x)\n{\n  <bb 2> :\n  x = " + nest("(*", "x", ")", 100'000) +
                      ";\n  return x;\n}\n");
  put("a.ll", "define void @f() {\n  ret void, !a " + nest("!{", "", "}", 100'000) + "\n}\n");
  for (const std::string file : {"a.gimple", "a.ll"})
    BOOST_TEST(contains(output_of("ulimit -s 1024; graph -T svg -o - " + file), "</svg>"));
}

BOOST_AUTO_TEST_CASE(a_worker_has_its_stack_where_the_default_is_as_small_as_musls) {
  pthread_attr_t usual;
  pthread_attr_t small;
  pthread_getattr_default_np(&usual);
  pthread_getattr_default_np(&small);
  pthread_attr_setstacksize(&small, 131072);
  BOOST_REQUIRE(pthread_setattr_default_np(&small) == 0);
  std::size_t size = 0;
  start_on_another_core([&size] {
    pthread_attr_t own;
    pthread_getattr_np(pthread_self(), &own);
    pthread_attr_getstacksize(&own, &size);
    pthread_attr_destroy(&own);
  }).reset();
  pthread_setattr_default_np(&usual);
  BOOST_TEST(size >= stack_needed);
}

#ifndef __SANITIZE_ADDRESS__  // which makes frames larger, and reserves more than any `ulimit -v`
#ifndef __SANITIZE_THREAD__

BOOST_AUTO_TEST_CASE(the_deepest_input_fits_a_stack_of_a_megabyte_on_any_thread) {
  put_deep_files();
  for (const std::string limits : {"-s 1024", "-s 1024 -v 500000", "-v 500000"})
    for (const std::string threads : {"1", "4"})
      BOOST_TEST(occurrences(output_of(fmt::format("ulimit {}; graph calls -j {} -o - *.*", limits,
                                                   threads)),
                             "digraph") == 7U);
  BOOST_TEST(occurrences(output_of("ulimit -s 1024; graph convert --to json deep.json"), "[") ==
             997U);
}

BOOST_AUTO_TEST_CASE(lack_of_memory_is_a_message) {
  put_deep_files();
  std::string module;
  for (int i = 0; i < 10'000; ++i) module += trivial_function(fmt::format("_Z6f{:05}v", i));
  put("a.ll", module);
  put("faulty.ll", "define void @f() {\n" + repeat("  br label %gone\n", 10'000) + "}\n");
  put("a.log", "*** IR Dump After A on [module] ***\n" + module);
  put("a.gimple", "int f (int x)\n{\n  <bb 2> :\n" + repeat("  x = x + 1;\n", 20'000) + "}\n");
  put("a.bril", "@main {\n" + repeat("  x: int = const 1;\n", 10'000) + "}\n");
  output_of("graph convert a.bril -o a.json");
  for (const std::string call :
       {"-j 4 a.ll -o a.dot", "calls -j 4 a.ll -o -", "diff a.ll a.ll", "passes a.log",
        "vars a.gimple", "run a.bril", "convert a.json", "logic.ts -T svg -o -"})
    expect_messages_until_memory_suffices(call);
  expect_messages_until_memory_suffices("check faulty.ll", 1);
}

BOOST_AUTO_TEST_CASE(lack_of_memory_before_main_is_a_message_too) {
  // Only the last failure counts, because with less memory the system cannot load the program.
  const std::string last_failure = output_of(R"(
    for ((kb = 2000; kb < 400000; kb += 200)); do
      (ulimit -c 0 -v $kb; exec graph --version) >/dev/null 2>err && break
      last="$? `cat err`"
    done
    echo $last)");
  BOOST_TEST(last_failure == "2 graph: error: out of memory\n");
}

BOOST_AUTO_TEST_CASE(many_threads_do_not_use_up_a_limit_on_addresses) {
  std::string module;
  for (int i = 0; i < 100'000; ++i) module += trivial_function(fmt::format("f{}", i));
  put("a.ll", module);
  BOOST_TEST(output_of("ulimit -v 400000; graph -j 64 a.ll -o - | grep -c digraph") == "100000\n");
}

BOOST_AUTO_TEST_CASE(a_recursion_that_outgrows_the_memory_is_named_as_the_cause) {
  std::string program = "@main {\n  call @main;\n";
  for (int i = 0; i < 400; ++i) program += fmt::format("  v{}: int = const 1;\n", i);
  put("a.bril", program + "}\n");
  // The stack doubles, and this limit lies between two of its sizes, so nothing else runs out
  // first.
  expect_refusal("ulimit -v 135000; graph run a.bril", 2, "out of memory after");
}

BOOST_AUTO_TEST_CASE(the_instructions_of_a_bril_text_are_never_all_held) {
  put("a.bril", "@main {\n" + repeat("  x: int = add x x;\n", 300'000) + "}\n");
  BOOST_TEST(contains(output_of("ulimit -v 100000; graph -j 1 count a.bril"), "300000"));
}

BOOST_AUTO_TEST_CASE(json_is_never_held_as_one_tree) {
  put("a.json", R"({"functions":[{"name":"main","instrs":[{"op":"const","dest":"x","value":0},)" +
                    repeat(R"({"op":"add","dest":"x","type":"int","args":["x","x"]},)", 130'000) +
                    R"({"op":"print","args":["x"]}]}]})");
  BOOST_TEST(output_of("ulimit -v 100000; graph run a.json") == "0\n");
}

#endif
#endif

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
