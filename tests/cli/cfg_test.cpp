#include <boost/test/data/test_case.hpp>

#include "sandbox.h"

namespace graph::test {

struct WithInputs : Sandbox {
  WithInputs() {
    put("diamond.ll", read_file("tests/llvm/grammar/diamond.ll"));
    put("broken.ll", read_file("tests/llvm/grammar/fail_several_errors.ll"));
    put("many.ll", trivial_function("_ZN2ns3sumEi") + trivial_function("_ZN2ns3sumEd") +
                       trivial_function("\"a*\"") + trivial_function("abc") +
                       "declare void @ext()\n");
  }

  [[nodiscard]] Strings drawn(const std::string& arguments) const {
    output_of("rm -rf out; graph -d out " + arguments);
    return files("out");
  }
};

BOOST_FIXTURE_TEST_SUITE(cfg_command, WithInputs)

BOOST_AUTO_TEST_CASE(writes_main_dot_and_says_so) {
  const Outcome outcome = run("graph --labels=none diamond.ll");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(outcome.out == "");
  BOOST_TEST(outcome.err == "wrote main.dot\n");
  BOOST_TEST(get("main.dot") == read_file("tests/cli/diamond.dot"));
  BOOST_TEST(run("graph cfg -q diamond.ll").err == "");
  BOOST_TEST(output_of("dot -Tpng main.dot").substr(1, 3) == "PNG");
}

BOOST_AUTO_TEST_CASE(labels_show_code_without_attachments) {
  put("a.ll",
      "define void @_Z1fi(i8 %x) {\ntop:\n\tswitch i8 %x,  label %b [ ; why\r\n"
      "i8 -3, label %b ], !prof !0\nb: #dbg_label(!1, !2)\n  ret void, !dbg !1\n}");
  const std::string full = output_of("graph -o - a.ll");
  BOOST_TEST(contains(full, R"(label="f(int)\n_Z1fi")"));
  BOOST_TEST(contains(
      full,
      R"("{top:\l|switch i8 %x, label %b [\l\ \ \ \ i8 -3, label %b ]\l|{<s0>default, case -3}}")"));
  BOOST_TEST(contains(full, R"("{b:\l|ret void\l}")"));
  BOOST_TEST(contains(full, "Node0 -> Node1 [label=0];\n  Node0 -> Node1 [label=1];"));
  BOOST_TEST(contains(output_of("graph --labels names -o - a.ll"), R"([shape=record,label="b"])"));
}

BOOST_AUTO_TEST_CASE(kinds_of_edge_differ) {
  const std::string dot =
      output_of("graph -o - diamond.ll $ROOT/tests/llvm/grammar/terminators.ll");
  BOOST_TEST(contains(dot, "|{<s0>true|<s1>false}}"));
  BOOST_TEST(contains(dot, "|{<s0>|<s1>unwind}}"));
  BOOST_TEST(contains(dot, R"([label=0,tailport="s0",color=forestgreen)"));
  BOOST_TEST(contains(dot, R"([label=1,tailport="s1",color=royalblue)"));
  BOOST_TEST(contains(dot, R"([label=1,tailport="s1",color=darkorchid)"));
}

BOOST_AUTO_TEST_CASE(a_switch_has_a_cell_for_each_target_or_else_a_legend) {
  const auto draw_switch = [&](int targets) {
    std::string cases;
    std::string blocks;
    for (int i = 0; i < targets; ++i) {
      cases += fmt::format("i32 {0}, label %b{0} i32 -{1}, label %b{0}\n", i, i + 1);
      blocks += fmt::format("b{}: ret void\n", i);
    }
    put("a.ll", "define void @f(i32 %x) {\n br label %top\ntop: switch i32 %x, label %top [" +
                    cases + "]\n" + blocks + "}");
    BOOST_TEST(run("graph -q --labels names a.ll && dot -Tsvg f.dot").err == "");
    return get("f.dot");
  };
  const std::string narrow = draw_switch(2);
  BOOST_TEST(contains(narrow, R"({top|{<s0>default\nback|<s1>case 0, -1|<s2>case 1, -2}})"));
  BOOST_TEST(contains(narrow, R"(Node1 -> Node1 [label=0,tailport="s0:w",headport=w)"));
  BOOST_TEST(contains(narrow, R"(Node1 -> Node3 [label=4,tailport="s2:s"])"));
  const std::string wide = draw_switch(70);
  BOOST_TEST(contains(wide, R"({top|edge 0: default back\ledge 1: case 0\ledge 2: case -1\l)"));
  BOOST_TEST(!contains(wide, "tailport"));
}

BOOST_DATA_TEST_CASE(a_faulty_function_is_drawn_in_red, (Strings{"full", "names", "none"}),
                     labels) {
  expect_refusal("graph broken.ll --labels " + labels, 1,
                 "broken.ll:3:29: error: undefined label '%nowhere'\n"
                 "  br i1 %c, label %a, label %nowhere\n"
                 "                            ^~~~~~~~\n"
                 "broken.ll:5:25: error: block 'a' has no terminator");
  BOOST_TEST(contains(get("f.dot"), "error: block 'a' has no terminator"));
  BOOST_TEST(occurrences(get("f.dot"), ",color=red") ==
             4U);  // two blocks, the lost label, its edge
  BOOST_TEST(!contains(get("fine.dot"), "red"));
}

BOOST_AUTO_TEST_CASE(a_faulty_header_is_shown_in_the_title) {
  put("a.ll", "define void @f(i32 %a i32 %b) {\n  ret void\n}\n");
  BOOST_TEST(contains(run("graph --labels none -o - a.ll").out,
                      "label=\"error: expected ',' or ')' before 'i32'\",fontcolor=red"));
}

BOOST_AUTO_TEST_CASE(graphviz_accepts_every_case_in_silence) {
  const Outcome outcome =
      run("graph -o all.dot $ROOT/tests/llvm/grammar/* 2>log; dot -Tsvg all.dot");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(outcome.err == "");
  BOOST_TEST(occurrences(outcome.out, "<svg") == occurrences(get("all.dot"), "digraph {"));
}

BOOST_AUTO_TEST_CASE(standard_input_goes_to_standard_output) {
  const Outcome outcome = run("cat diamond.ll | graph -");
  BOOST_TEST(outcome.out == output_of("graph -o - diamond.ll"));
  BOOST_TEST(outcome.err == "");
  BOOST_TEST(drawn("- <diamond.ll") == Strings{"main.dot"});
}

BOOST_AUTO_TEST_CASE(functions_are_chosen_by_name_then_by_glob) {
  const Strings sums = {"_ZN2ns3sumEd.dot", "_ZN2ns3sumEi.dot"};
  BOOST_TEST(drawn("many.ll -f 'ns::sum(int)'") == Strings{sums[1]});
  BOOST_TEST(drawn("-f ns::sum many.ll") == sums);
  BOOST_TEST(drawn("many.ll -f '*sum*'") == sums);
  BOOST_TEST(drawn("many.ll -f 'a*'").size() == 1U);
  BOOST_TEST(drawn("many.ll -f @abc -f _ZN2ns3sumEd") == (Strings{sums[0], "abc.dot"}));
  BOOST_TEST(drawn("many.ll diamond.ll -f abc") == Strings{"many/abc.dot"});
  BOOST_TEST(drawn("broken.ll -f fine") == Strings{"fine.dot"});
}

BOOST_AUTO_TEST_CASE(no_match_offers_the_nearest_names) {
  expect_refusal("graph many.ll -f acb", 2, "no function matches 'acb'; nearest: 'abc'");
  expect_refusal("graph many.ll -f sum", 2, "nearest: 'ns::sum'");
  expect_refusal("graph many.ll -f ext", 2, "'ext', which is declared but has no body");
}

BOOST_AUTO_TEST_CASE(each_of_several_inputs_has_a_folder) {
  put("other/diamond.ll", trivial_function("main"));
  put("out/many", "a program");
  output_of("graph -d out diamond.ll other/diamond.ll many.ll -f main -f abc");
  const Strings written = files("out");
  BOOST_TEST_REQUIRE(written.size() == 4U);
  BOOST_TEST(written[0] == "diamond/main.dot");
  BOOST_TEST(written[2] == "many-graphs/abc.dot");
  BOOST_TEST((written[3].starts_with("other_diamond-") && written[3].ends_with("/main.dot")));
}

BOOST_AUTO_TEST_CASE(no_name_leads_out_of_the_directory) {
  put("a.ll", trivial_function("\"../up\"") + trivial_function("linked"));
  output_of("mkdir out && ln -s ../diamond.ll out/linked.dot && graph --force -d out a.ll");
  BOOST_TEST(files("out").size() == 2U);
  BOOST_TEST(get("diamond.ll") == read_file("tests/llvm/grammar/diamond.ll"));
}

BOOST_AUTO_TEST_CASE(an_input_is_never_overwritten) {
  put("main.dot", trivial_function("main"));
  for (const char* command :
       {"graph main.dot", "graph main.dot -o ./main.dot", "graph - -d . <main.dot",
        "ln -s main.dot link; graph main.dot -o link"})
    expect_refusal(command, 2, "is an input");
  BOOST_TEST(get("main.dot") == trivial_function("main"));
}

BOOST_AUTO_TEST_CASE(the_number_of_threads_changes_nothing) {
  std::string text;
  for (int i = 0; i < 20'000; ++i) text += trivial_function("f" + std::to_string(i));
  put("big.ll", text);
  put("bad.ll", text + get("broken.ll") + "junk\n" + text);
  for (const std::string name : {"big.ll", "bad.ll"}) {
    const Outcome one = run("graph -j1 -o - " + name);
    const Outcome many = run("graph -j7 -o - " + name);
    BOOST_TEST(occurrences(one.out, "digraph") == (name == "big.ll" ? 20'000U : 40'002U));
    BOOST_CHECK(one.out == many.out && one.err == many.err && one.status == many.status);
  }
  BOOST_TEST(run("trap '' PIPE; graph -o - big.ll | head -c 7").err == "");
}

BOOST_AUTO_TEST_CASE(a_file_with_no_function_is_no_error) {
  put("none.ll", "declare void @f()\n");
  put("all.dot", "stale");
  expect_refusal("graph none.ll -o all.dot", 0, "none.ll: note: no function is defined");
  expect_refusal("echo | graph -", 0, "<stdin>: note: no function is defined");
  BOOST_TEST(get("all.dot") == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
