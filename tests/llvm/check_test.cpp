// Runs `graph check` on each file of tests/llvm/check. They have the form of the grammar's cases.
#include <boost/test/data/test_case.hpp>

#include "sandbox.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(check, Sandbox)

BOOST_DATA_TEST_CASE(gives_the_expected_messages, files_under("tests/llvm/check"), name) {
  const std::string text = read_case("tests/llvm/check/" + name);
  put("case.ll", text);
  // A first line such as "; --llvm 14" gives the options.
  const std::string options = text.starts_with("; --") ? lines_of(text)[0].substr(1) : "";
  const Outcome outcome = run("graph check" + options + " case.ll 2>&1 | sed -n 's/^case.ll://p'");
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

BOOST_AUTO_TEST_CASE(choosing_a_function_does_not_hide_that_a_release_lacks_its_syntax) {
  put("a.ll", "define void @f(ptr %p) {\n  ret void\n}\ndefine void @g(ptr %p) {\n  ret void\n}\n");
  expect_refusal("graph check --llvm 14 -f g a.ll", 1, "a.ll:1:16: error: LLVM 14 does not read");
  BOOST_TEST(occurrences(run("graph check --llvm 14 a.ll").err, "error: ") == 1U);
}

BOOST_AUTO_TEST_CASE(takes_any_release_from_14_on) {
  put("a.ll", "declare void @f(ptr brand_new)\n");
  expect_refusal("graph check --llvm 13 a.ll", 2, "14");
  expect_refusal("graph check --llvm 23 a.ll", 1, "error: unknown attribute");
  expect_refusal("graph check --llvm 30 a.ll", 0, "warning: unknown attribute");
}

BOOST_AUTO_TEST_CASE(svg_and_the_page_mark_its_errors_and_keep_their_status) {
  put("a.ll",
      "define i32 @f(%Pasted %p) {\nentry:\n  %a = fadd i32 1, 2\n  call void @pasted(), !dbg !7\n"
      "  br label %next\nnext:\n  %b = phi i32 [ %a, %next ]\n  ret i32 %b\n}\n");
  for (const std::string command : {"cfg -T svg", "cfg -T html", "dom -T svg"}) {
    const Outcome outcome = run("graph " + command + " -o - a.ll");
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(outcome.err == "");
    BOOST_TEST(contains(outcome.out, "(line 3)"), command);
    BOOST_TEST(contains(outcome.out, "(line 7)"), command);
    BOOST_TEST(!contains(outcome.out, "error: undefined"), command);
  }
  BOOST_TEST(!contains(output_of("graph -o - a.ll"), "error"));
}

BOOST_AUTO_TEST_CASE(a_picture_names_an_error_outside_the_functions) {
  put("a.ll", "@g = global ptr 0\n@h = global i8 null\n" + trivial_function("f"));
  const std::string text = output_of("graph -T text a.ll");
  BOOST_TEST(contains(text, "write 'null' (line 1); 'graph check' lists 1 more"));
}

BOOST_AUTO_TEST_CASE(choosing_a_function_does_not_hide_a_type_that_llvm_lacks) {
  const std::string body = "() {\n  %a = alloca void*\n  ret void\n}\n";
  put("a.ll", "define void @f" + body + "define void @g" + body);
  expect_refusal("graph check -f g a.ll", 1, "no pointer to void");
}

BOOST_AUTO_TEST_CASE(svg_marks_the_errors_of_bril_too) {
  put("a.bril", "@main {\n  a: int = const 1;\n  b: bool = not a;\n}\n");
  BOOST_TEST(contains(output_of("graph -T svg -o - a.bril"), "(line 3)"));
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
