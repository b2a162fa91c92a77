// The library's entry points, and the example program that uses them.
#include "driver/read.h"
#include "sandbox.h"
#include "support/failure.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(driver, Sandbox)

BOOST_AUTO_TEST_CASE(a_text_is_read_in_the_language_that_it_starts_like) {
  for (const std::string& text : {trivial_function("main"), std::string("@main {\n  ret;\n}\n"),
                                  std::string("int main ()\n{\n  <bb 2> :\n  return 0;\n}\n")}) {
    Input input = read_source(Source("text", text));
    BOOST_REQUIRE(input.selected().size() == 1U);
    BOOST_TEST(input.module().functions[input.selected()[0]].mention.name.str() == "main");
    BOOST_TEST(input.all_faults().all().empty(), text);
  }
}

BOOST_AUTO_TEST_CASE(patterns_select_functions_and_a_miss_is_described) {
  const Input input = read_source(Source("a.ll", trivial_function("sum") + trivial_function("max")),
                                  {}, {.patterns = {"s*", "mux"}});
  BOOST_REQUIRE(input.selected().size() == 1U);
  BOOST_TEST(input.module().functions[input.selected()[0]].mention.name.str() == "sum");
  BOOST_TEST(input.selection().describe_misses() ==
             Strings{"no function matches 'mux'; nearest: 'max', 'sum'"});
}

BOOST_AUTO_TEST_CASE(a_fault_is_a_diagnostic_and_a_wrong_call_is_a_failure) {
  const Diagnostics faults = read_source(Source("a.bril", "@main { jmp .gone; }")).all_faults();
  BOOST_REQUIRE(faults.all().size() == 1U);
  BOOST_TEST(faults.all()[0].kind == "undefined-label");
  BOOST_TEST(read_source(Source("a.ll", "BC\xC0\xDE")).is_refused());
  BOOST_CHECK_THROW(std::ignore = graph::read_file("absent.ll"), Failure);
  BOOST_CHECK_THROW(std::ignore = read_source(Source("a", ""), {}, {.language = "cobol"}), Failure);
}

BOOST_AUTO_TEST_CASE(the_example_lists_loops_and_faults) {
  const std::string example = "\"${GRAPH_BUILD:-$ROOT/build}\"/examples/list_loops ";
  put("a.ll", "define void @f() {\n  br label %a\na:\n  br label %b\nb:\n  br label %a\n}\n");
  BOOST_TEST(output_of(example + "a.ll") == "f: a loop of 2 blocks at a\n");
  put("a.bril", "@main {\n  jmp .gone;\n}\n");
  expect_refusal(example + "a.bril", 1, "line 2: ");
  expect_refusal(example + "absent.ll", 2, "cannot read 'absent.ll'");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
