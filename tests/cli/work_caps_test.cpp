// The caps and shortcuts that keep steps linear, each seen in what graph prints. A test cannot tell
// that a step has turned quadratic, so bench/run-scale measures that.
#include <array>

#include "sandbox.h"

namespace graph::test {

struct WorkCaps : Sandbox {
  /// The pattern for each number below `count`, with {0} as the number and {1} as the next.
  static std::string numbered(std::string_view pattern, std::size_t count, std::size_t first = 0) {
    std::string text;
    for (std::size_t i = first; i < first + count; ++i)
      text += fmt::format(fmt::runtime(pattern), i, i + 1);
    return text;
  }

  /// A function of GIMPLE with these lines in its first block.
  static std::string gimple(const std::string& code) {
    return "int f (int x)\n{\n  <bb 2> :\n" + code + "\n  return x;\n}\n";
  }
};

BOOST_FIXTURE_TEST_SUITE(work_caps, WorkCaps)

BOOST_AUTO_TEST_CASE(fewer_faults_get_a_suggestion_among_very_many_names) {
  const auto suggestions = [&](std::size_t blocks) {
    put("a.ll", "define void @f() {\n" + numbered("br label %blokc{0}\nblock{0}:\n", blocks) +
                    "ret void\n}\n");
    return occurrences(run("graph list a.ll").err, "did you mean");
  };
  BOOST_TEST(suggestions(200) == 100U);
  BOOST_TEST(suggestions(50'000) == 9U);
}

BOOST_AUTO_TEST_CASE(debug_information_on_one_line_and_in_one_long_node) {
  put("a.ll", "define void @f() { " + repeat("fence acquire, !dbg !0 ", 20) +
                  "ret void, !dbg !1 } !1 = !DILocation(line: 77, scope: !2) "
                  "!2 = !DISubprogram(file: !3) !3 = !DIFile(filename: \"far.c\", source: \"" +
                  repeat("code ", 1000) + "\") !0 = !{" + repeat("i64 1, ", 1000) + "i64 1}");
  const std::string page = output_of("graph a.ll -T html -o -");
  BOOST_TEST(contains(page, R"("at":[0,77,0])"));
  BOOST_TEST(contains(page, R"("files":["far.c"])"));
}

BOOST_AUTO_TEST_CASE(long_lines_of_gimple) {
  put("a.gimple", gimple(repeat("[a.c:1:2] ", 300) + "x = 7;"));
  BOOST_TEST(contains(output_of("graph find assign a.gimple"), ":4:3001: x = 7;"));
  put("a.gimple", gimple(repeat("switch (x) <default: <L0>>", 20)));
  expect_refusal("graph list a.gimple", 1, "this line is out of place");
  put("a.gimple", gimple("switch (x) <" + repeat("case ", 50)));
  expect_refusal("graph list a.gimple", 1, "this line is out of place");
}

BOOST_AUTO_TEST_CASE(a_circle_of_imports) {
  put("a.bril", numbered("from \"a.bril\" import @f{0} as @f{1};\n", 200) +
                    "from \"a.bril\" import @f200 as @f0;\n@main {}\n");
  expect_refusal("graph check a.bril", 1, "101 more errors");
}

BOOST_AUTO_TEST_CASE(of_two_lists_of_instructions_only_the_last_counts) {
  put("a.json", R"({"functions":[{"name":"f","instrs":[7],"instrs":[{"op":"nop"}]}]})");
  BOOST_TEST(output_of("graph convert a.json") == "@f {\n  nop;\n}\n");
}

BOOST_AUTO_TEST_CASE(thousands_of_variables_without_a_value_keep_their_undef) {
  const auto undefs = [&](std::size_t count) {
    put("a.ts", numbered("let a{0}: bigint;\n", count) + numbered("a{0} = 1n;\n", count));
    return occurrences(output_of("graph convert --to text a.ts"), "undef");
  };
  BOOST_TEST(undefs(300) == 0U);
  BOOST_TEST(undefs(5'000) > 4'000U);
}

BOOST_AUTO_TEST_CASE(a_log_that_loses_a_function_in_each_dump) {
  put("log", numbered("*** IR Dump After Pass{0} on [module] ***\n; ModuleID = 'm'\n"
                      "define void @f{0}() {{\n  ret void\n}}\n",
                      100));
  BOOST_TEST(contains(output_of("graph passes log -f f7"), "Pass8"));
}

BOOST_AUTO_TEST_CASE(notes_on_cut_dumps_are_capped) {
  put("log", repeat("*** IR Dump After A on f ***\ndefine void @f() {\n", 130));
  const std::string notes = run("graph passes log").err;
  BOOST_TEST(occurrences(notes, "is cut short") == 100U);
  BOOST_TEST(contains(notes, "30 more dumps cut short"));
}

BOOST_AUTO_TEST_CASE(a_loop_in_a_long_function_is_compared_with_its_own_blocks) {
  // The loop is found by its name, by its code where its number has shifted, or else by its number.
  for (const auto& [block, label] : std::vector<std::array<std::string, 2>>{
           {"b{0}:\n  call void @g(i32 {0})\n  br i1 %c, label %b{0}, label %b{1}\n", "b700"},
           {"{0}:\n  call void @g(i32 {0})\n  call void @k(i32 {0})\n  br i1 %c, label %{0}, label "
            "%{1}\n",
            "703"},
           {"{0}:\n  call void @g(i32 {0})\n  br i1 %c, label %{0}, label %{1}\n", "700"}}) {
    const std::string prefix = block.substr(0, block.find('{'));
    put("log",
        fmt::format("*** IR Dump After A on f ***\ndefine void @f(i1 %c) {{\n  br label %{0}1\n"
                    "{1}{0}1000:\n  ret void\n}}\n"
                    "*** IR Dump After B on loop %x in function f ***\n"
                    "{2}:\n  call void @h()\n{3}  br i1 %c, label %{2}, label %{0}999\n"
                    "*** IR Dump After C on g ***\n",
                    prefix, numbered(block, 999, 1), label,
                    contains(block, "@k") ? "  call void @k(i32 700)\n" : ""));
    BOOST_TEST(
        output_of("graph passes log --at 1 --diff | grep '^-'") == "-     call void @g(i32 700)\n",
        block);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
