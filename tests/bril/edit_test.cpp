// insert and param.
#include "sandbox.h"

namespace graph::test {

struct WithCountdown : Sandbox {
  const std::string program =
      "# ARGS: none\n"
      "@main {\n"
      "    i: int = const 2;  # from here\n"
      "    one: int = const 1;\n"
      ".loop: i: int = sub i one; more: bool = ge i one;\n"
      "    br more .again .done;\n"
      ".again:\n"
      "    jmp .loop;\n"
      ".done:\n"
      "}\n"
      "@other { jmp .end; .end: }\n";

  WithCountdown() { put("a.bril", program); }

  [[nodiscard]] std::string with(const std::string& old, const std::string& fresh) const {
    return std::string(program).replace(program.find(old), old.size(), fresh);
  }
};

BOOST_FIXTURE_TEST_SUITE(bril_edit, WithCountdown)

BOOST_AUTO_TEST_CASE(insert_changes_nothing_else_in_the_text) {
  BOOST_TEST(
      output_of("graph insert -f main --before jmp --code 'v: int = id i;print v;' a.bril") ==
      with("    jmp .loop", "    v: int = id i;\n    print v;\n    jmp .loop"));
  BOOST_TEST(output_of("graph insert --after const --code 'nop;' a.bril") ==
             with("here\n    one: int = const 1;\n",
                  "here\n    nop;\n    one: int = const 1;\n    nop;\n"));
  BOOST_TEST(output_of("graph insert --after sub --code 'print i;' a.bril") ==
             with("one; more", "one; print i; more"));
  BOOST_TEST(output_of("graph insert --before ge --code 'print i;' a.bril") ==
             with("one; more", "one; print i; more"));
  BOOST_TEST(output_of("sed 's/$/\\r/' a.bril | graph insert --after const --code 'nop;' -") ==
             output_of("graph insert --after const --code 'nop;' a.bril | sed 's/$/\\r/'"));
}

BOOST_AUTO_TEST_CASE(text_and_json_get_the_same_edit) {
  for (const std::string edit : {"insert --before br,sub --code 'print i; nop;'",
                                 "insert --after const,ge --code 'nop;'", "param --var i --as n"})
    BOOST_TEST(output_of("graph convert a.bril | graph " + edit + " -") ==
               output_of("graph " + edit + " a.bril | graph convert -"));
}

BOOST_AUTO_TEST_CASE(each_copy_of_the_code_has_labels_of_its_own) {
  BOOST_TEST(output_of("graph insert --before br,jmp -f main --code 'br more .done .skip; .done: "
                       "print i; .skip:' a.bril -o b.bril && graph check b.bril && graph run "
                       "b.bril") == "1\n1\n");
}

BOOST_AUTO_TEST_CASE(insert_refuses_with_the_reason) {
  for (const auto& [options, message] : std::vector<std::pair<std::string, std::string>>{
           {"--after jmp --code 'nop;'", "code after 'jmp' could never run"},
           {"--before br --code 'ret; nop;'", "the 'nop' after 'ret' could never run"},
           {"--before br --code 'print i'", "--code:1:8: error: missing ';'"},
           {"--before br --code '} @f {'", "--code:1:1: error: expected an instruction"},
           {"--before br --code '# nothing'", "--code holds no instruction"},
           {"--before jump --code 'nop;'", "did you mean 'jmp'?"},
           {"--before jmp --code 'print i;'",
            "a.bril:11:1: error: '@other' has no variable 'i', which --code uses; choose the "
            "functions that do with -f"},
           {"--before br --code 'jmp .end;'", "'@main' has no label '.end'"},
           {"--before br --code 'call @f;'", "--code names '@f', which the program does not"},
           {"--before br --code 'nop;' -f mian", "nearest: 'main'"},
           {"--before br --before jmp --code 'nop;'", "--before"},
           {"--code 'nop;'", "say where the code goes"}}) {
    expect_refusal("graph insert -o a.bril a.bril " + options, 2, message);
    BOOST_TEST(get("a.bril") == program);
  }
  expect_refusal("graph insert --before br --code 'one: int = const 5;' a.bril", 0, "overwrites");
  expect_refusal("graph insert --before call --code 'nop;' a.bril", 0, "nothing was inserted");
}

BOOST_AUTO_TEST_CASE(insert_minds_phis_dead_code_and_slips) {
  put("b.bril", "@main { .a: n: int = const 5; jmp .l; nop; jmp .l; .l: y: int = phi n .a; }");
  expect_refusal("graph insert --before const --code '.t: nop;' b.bril", 2,
                 "that this 'phi' names");
  expect_refusal("graph insert --before nop --code 'nop;' b.bril", 2,
                 "error: code here could never");
  expect_refusal("graph insert --before nop,const --code 'nop;' b.bril", 0, "warning: code here");
  expect_refusal("graph insert --before const --code 'prnt;' b.bril", 0,
                 "'prnt' is an opcode neither");
  BOOST_TEST(output_of(R"((printf '\357\273\277'; cat b.bril) | graph param --var n --as m -)")
                 .starts_with("\xEF\xBB\xBF@main(m: int)"));
}

BOOST_AUTO_TEST_CASE(the_input_is_replaced_whole_or_not_at_all) {
  const std::string edit = "graph insert --before br --code '" + repeat("nop;", 500) + "' ";
  output_of("chmod 770 a.bril; ln -s a.bril link.bril");
  expect_refusal("ulimit -f 1; " + edit + "link.bril -o link.bril", 2, "cannot write");
  BOOST_TEST(get("a.bril") == program);
  output_of(edit + "link.bril -o link.bril && test -L link.bril");
  BOOST_TEST(occurrences(get("a.bril"), "nop;") == 500U);
  BOOST_TEST(output_of("stat -c %a a.bril; ls -A") == "770\na.bril\nlink.bril\n");

  put("b.ts", "let n = 1n");
  expect_refusal("graph param --var v0 --as m b.ts -o b.ts", 2, "is the input");
}

BOOST_AUTO_TEST_CASE(param_adds_to_any_kind_of_header) {
  for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
           {"@main {", "@main(f: float) {"},
           {"@main( ) {", "@main(f: float ) {"},
           {"@main(n: int) {", "@main(n: int, f: float) {"}}) {
    put("b.bril", before + " x: float = const 1; # one\n}");
    BOOST_TEST(output_of("graph param --var x --as f b.bril") ==
               after + " x: float = id f; # one\n}");
  }
}

BOOST_AUTO_TEST_CASE(param_refuses_with_the_reason) {
  expect_refusal("graph param --var on --as n a.bril", 2, "no constant 'on'; did you mean 'one'?");
  expect_refusal("graph param --var more --as n a.bril", 2, "'more' is not a constant");
  expect_refusal("graph param --var one --as i a.bril", 2, "already has a variable 'i'");
  expect_refusal("graph param --var i --as i a.bril", 2, "already has a variable 'i'");
  expect_refusal("graph param --var i --as n --var one --as m a.bril", 2, "--var");
  expect_refusal("graph param --var i --as 'a b' a.bril", 2, "cannot be the name");
  expect_refusal("echo 'let n = 8n' | graph param --var n --as m -", 2, "try --var v0");
  expect_refusal("echo '@main { n = const 1; call @main; }' | graph param --var n --as m -", 2,
                 "'@main' calls @main");
  expect_refusal("echo '@main { n = const 1; n = const 2; }' | graph param --var n --as m -", 2,
                 "2 constants in @main are called 'n'");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
