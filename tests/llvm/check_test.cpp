// Runs `graph check` on each file of tests/llvm/check. They have the form of the grammar's cases.
#include <boost/test/data/test_case.hpp>

#include "sandbox.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(check, Sandbox)

BOOST_DATA_TEST_CASE(gives_the_expected_messages, files_under("tests/llvm/check"), name) {
  put("case.ll", read_case("tests/llvm/check/" + name));
  const Outcome outcome = run("graph check case.ll 2>&1 | sed -n 's/^case.ll://p'");
  check_expectations("tests/llvm/check/" + name, outcome.out);
  BOOST_TEST(outcome.status == (name.starts_with("fail_") ? 1 : 0));
}

BOOST_AUTO_TEST_CASE(is_silent_on_sound_code) {
  const Outcome outcome =
      run("cd $ROOT; graph check examples/*.ll "
          "tests/llvm/grammar/{arithmetic,diamond,llvm_23_*,module_level,new_attrs}.ll");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(outcome.out + outcome.err == "");
}

BOOST_AUTO_TEST_CASE(prints_json_on_standard_output) {
  put("a.ll", "define void @f() {\nx:\n  br label %x\n}\n" + trivial_function("g"));
  const Outcome outcome = run("graph check --json a.ll");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(outcome.err == "");
  BOOST_TEST(
      outcome.out ==
      R"({"file":"a.ll","line":3,"column":12,"severity":"error","kind":"branch-to-entry",)"
      R"("message":"nothing may branch to the entry block; put a new first block before it",)"
      R"("note":{"line":2,"column":1,"message":"the entry block starts here"}})"
      "\n");
  BOOST_TEST(output_of("graph check --json -f g a.ll") == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
