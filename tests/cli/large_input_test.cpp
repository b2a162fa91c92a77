// Files that are large enough to be mapped, and read in pieces.
#include "sandbox.h"

namespace graph::test {
namespace {

std::string large_module() {
  std::string text;
  for (int i = 0; i < 20'000; ++i) text += trivial_function("f" + std::to_string(i));
  return text;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(large_input, Sandbox)

BOOST_AUTO_TEST_CASE(reads_as_it_does_from_a_pipe) {
  put("x.ll", "\xEF\xBB\xBF" + large_module());
  const std::string graphs = output_of("graph -o - x.ll");
  BOOST_TEST(occurrences(graphs, "digraph") == 20'000U);
  BOOST_CHECK(graphs == output_of("cat x.ll | graph -"));
}

BOOST_AUTO_TEST_CASE(may_end_in_mid_token_where_a_page_ends) {
  constexpr std::size_t size = std::size_t{1} << 20U;
  for (const std::string tail : {"@", "!0 = !{", "@g = global i32 -", "\"", "/*"}) {
    std::string text = large_module();
    text.resize(size - tail.size(), '\n');
    put("x.ll", text + tail);
    expect_refusal("graph list x.ll", 1, "error: ");
  }
}

BOOST_AUTO_TEST_CASE(that_shrinks_in_use_is_a_failure_with_a_message) {
  put("x.ll", large_module());
  const Outcome outcome =
      run("{ graph -j1 -o - x.ll; echo $? > status; } | { head -c 1; : > x.ll; cat; } > /dev/null");
  BOOST_TEST(get("status") == "2\n");
  BOOST_TEST(contains(outcome.err, "an input shrank"));
}

BOOST_AUTO_TEST_CASE(that_nests_too_deep_gets_that_one_message) {
  put("x.ll", large_module() + "@g = global " + repeat("{", 10'001));
  const Outcome outcome = run("graph -f f1 x.ll");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(occurrences(outcome.err, "error: ") == 1U);
  BOOST_TEST(contains(outcome.err, "may nest 10000 deep"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
