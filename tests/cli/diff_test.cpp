// graph diff
#include <random>
#include <regex>

#include "sandbox.h"

namespace graph::test {
namespace {

const std::string counting_loop = R"(define i32 @f(i32 %n, i32 %m) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %next
}
)";

std::string replaced(std::string text, const std::string& part, const std::string& with) {
  return text.replace(text.find(part), part.size(), with);
}

/// Changes one constant, operand, opcode or target on a line; false if it has none of that kind.
bool mutate_line(std::string& line, std::size_t kind) {
  static const std::array<std::pair<std::regex, const char*>, 5> mutations = {{
      {std::regex(R"((i32|i64) (\d+)(?=[,)]|$))"), "$1 7$2"},
      {std::regex(R"((= (?:sub|icmp|shl) .*)(%\w+), (?!\2$)(%\w+)$)"), "$1$3, $2"},
      {std::regex("= add "), "= mul "},
      {std::regex(R"(label (%\w+), label (?!\1\b)(%\w+))"), "label $2, label $1"},
      {std::regex(R"(^  store .*)"), ""},
  }};
  const auto& [pattern, result] = mutations[kind % mutations.size()];
  const std::string before = std::exchange(
      line, std::regex_replace(line, pattern, result, std::regex_constants::format_first_only));
  return line != before;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(diff, Sandbox)

BOOST_AUTO_TEST_CASE(names_numbers_order_and_debug_information_are_no_change) {
  put("a.ll", counting_loop);
  put("b.ll", R"(define i32 @f(i32, i32) !dbg !1 {
      br label %4
    3:
      ret i32 %6, !dbg !9
    4:
      phi i32 [ %6, %4 ], [ 0, %2 ]  ; a comment
      %6 = add i32 %5,
           1
      call void @llvm.dbg.value(metadata i32 %6, metadata !7, metadata !DIExpression())
      %7 = icmp slt i32 %6, %0
      br i1 %7, label %4, label %3
    })");
  BOOST_TEST(output_of("graph diff a.ll b.ll && graph diff --json b.ll - <a.ll") == "");
}

BOOST_AUTO_TEST_CASE(a_change_is_shown_without_the_lines_that_only_use_its_result) {
  put("a.ll", counting_loop + trivial_function("old"));
  put("b.ll", trivial_function("new") + replaced(counting_loop, "add i32 %i, 1", "sub i32 %i, 1"));
  const Outcome outcome = run("graph diff a.ll b.ll");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(outcome.out == R"(+ added function new: 1 block, 1 instruction
~ changed function f: 3 blocks, 6 instructions
~   block loop
      %i = phi i32 [ 0, %entry ], [ %next, %loop ]
-     %next = add i32 %i, 1
+     %next = sub i32 %i, 1
      %more = icmp slt i32 %next, %n
      br i1 %more, label %loop, label %done
- removed function old: 1 block, 1 instruction
)");
}

BOOST_AUTO_TEST_CASE(operands_successors_and_headers_count) {
  put("a.ll", counting_loop);
  for (const auto& [part, with] : std::vector<std::pair<std::string, std::string>>{
           {"%next, %n", "%next, %m"},
           {"ret i32 %next", "ret i32 %i"},
           {"%loop, label %done", "%done, label %loop"},
           {"[ 0, %entry ], [ %next, %loop ]", "[ 0, %loop ], [ %next, %entry ]"},
           {"i32 %n, i32 %m", "i32 %m, i32 %n"},
           {"define i32", "define internal i32"},
           {"add i32", "add nsw i32"}}) {
    put("b.ll", replaced(counting_loop, part, with));
    const Outcome outcome = run("graph diff --json a.ll b.ll");
    BOOST_TEST(outcome.status == 1, with);
    BOOST_TEST(occurrences(outcome.out, "\"text\":") == 2U, with << ": " << outcome.out);
  }
}

BOOST_AUTO_TEST_CASE(private_constants_and_metadata_operands_count_by_what_they_hold) {
  const auto module = [](const std::string& string, const std::string& text,
                         const std::string& node, const std::string& reg) {
    return fmt::format(R"({0} = private constant [1 x i8] c"{1}"
      define void @f() {{
        call void @g(ptr {0}, metadata {2})
        ret void
      }}
      {2} = !{{!"{3}", {2}}})",
                       string, text, node, reg);
  };
  put("a.ll", module("@.str", "x", "!0", "rsp"));
  put("renumbered.ll", module("@.str.1", "x", "!7", "rsp"));
  put("string.ll", module("@.str", "y", "!0", "rsp"));
  put("register.ll", module("@.str", "x", "!0", "rbp"));
  BOOST_TEST(output_of("graph diff a.ll renumbered.ll") == "");
  BOOST_TEST(run("graph diff a.ll string.ll").status == 1);
  BOOST_TEST(run("graph diff a.ll register.ll").status == 1);
}

BOOST_AUTO_TEST_CASE(of_two_merged_blocks_the_larger_lives_on_among_like_code) {
  const std::string head =
      "define void @f() {\n  %i = alloca i32\n  %j = alloca i32\n  %k = alloca i32\n  br label "
      "%big\nbig:\n" +
      repeat("  load i32, ptr %j\n  load i32, ptr %k\n", 2);
  const std::string tail = "  load i32, ptr %i\n  store i32 1, ptr %i\n  ret void\n}";
  put("a.ll", head + "  br label %small\nsmall:\n" + tail);
  put("b.ll", head + tail);
  BOOST_TEST(run("graph diff a.ll b.ll | grep ' block '").out ==
             "~   block big\n-   block small\n");
}

BOOST_AUTO_TEST_CASE(a_removed_edge_keeps_its_own_caption) {
  put("a.ll", counting_loop);
  put("b.ll", replaced(counting_loop, "%loop, label %done", "%done, label %loop"));
  const std::string dot = run("graph diff a.ll b.ll -o -").out;
  BOOST_TEST(contains(dot, R"(Node1 -> Node2 [label=0,tailport="s0",color=forestgreen)"), dot);
  BOOST_TEST(contains(dot, "<td port=\"s0\"><font color=\"black\">true "), dot);
  BOOST_TEST(contains(dot, R"(Node1 -> Node2 [label="false",color=red)"), dot);
}

BOOST_AUTO_TEST_CASE(a_line_that_has_left_a_removed_block_is_not_red) {
  const std::string start = "define i32 @f(i32 %x) {\n  %a = add i32 %x, 1\n  %b = sub i32 %a, 2\n";
  const std::string mul = "  %m = mul i32 %b, 3\n";
  put("a.ll", start + "  br label %l\nl:\n" + mul + "  unreachable\n}\n");
  put("b.ll", start + mul + "  ret i32 %m\n}\n");
  const std::string dot = run("graph diff a.ll b.ll -o -").out;
  BOOST_TEST(contains(dot, R"(<font color="dimgray">&lt; %m = mul)"), dot);
  BOOST_TEST(contains(dot, R"(<font color="blueviolet">&gt; %m = mul)"), dot);
  BOOST_TEST(contains(dot, R"(<font color="red">- unreachable)"), dot);
}

BOOST_AUTO_TEST_CASE(in_gimple_a_base_class_counts_and_the_number_of_a_type_does_not) {
  const std::string classes = "struct A { int v; }; struct B { int v; }; struct C : A, B {};";
  put("a.cc", classes + "int f(C* c) { return c->A::v; }");
  put("b.cc", classes + "int f(C* c) { return c->B::v; }");
  put("c.c", "int f(void* p) { return ((int (*)(int))p)(1); }");
  put("d.c", "struct Z { int a; };" + get("c.c"));
  output_of("for f in *.c*; do gcc -c -fdump-tree-cfg=$f.gimple $f; done");
  BOOST_TEST(run("graph diff a.cc.gimple b.cc.gimple").status == 1);
  BOOST_TEST(output_of("graph diff c.c.gimple d.c.gimple") == "");
}

BOOST_AUTO_TEST_CASE(rows_give_blocks_and_edges_with_their_places) {
  put("a.ll", counting_loop);
  put("b.ll", replaced(counting_loop, "label %done\n", "label %split\nsplit:\n  br label %done\n"));
  BOOST_TEST(
      run("graph diff --json a.ll b.ll | grep -v instruction").out ==
      R"({"file":"b.ll","line":4,"function":"f","change":"changed","part":"block","block":"loop","old_block":"loop"}
{"file":"b.ll","line":8,"function":"f","change":"added","part":"edge","block":"loop","target":"split","kind":"false"}
{"file":"a.ll","line":8,"function":"f","change":"removed","part":"edge","block":"loop","target":"done","kind":"false"}
{"file":"b.ll","line":9,"function":"f","change":"added","part":"block","block":"split"}
{"file":"b.ll","line":10,"function":"f","change":"added","part":"edge","block":"split","target":"done","kind":"plain"}
)");
}

BOOST_AUTO_TEST_CASE(pictures_colour_both_sides_and_keep_text_as_text) {
  put("a.ll", trivial_function("same") + replaced(counting_loop, "label %done\n",
                                                  "label %gone\ngone:\n  br label %done\n"));
  put("b.ll", trivial_function("same") +
                  replaced(counting_loop, "done:\n", "done:\n  call void @\"<b>&amp;\\5CN\"()\n"));
  BOOST_TEST(run("graph diff -T dot a.ll b.ll").err == "wrote f.diff.dot\n");
  const std::string drawn = output_of("dot -Tsvg f.diff.dot 2>&1");
  BOOST_TEST(
      contains(drawn, R"(fill="forestgreen">+ call void @&quot;&lt;b&gt;&amp;amp;\5CN&quot;())"),
      drawn);
  BOOST_TEST(contains(drawn, "gone (removed)"));
  BOOST_TEST(run("graph diff a.ll b.ll -o d.svg").status == 1);
  BOOST_TEST(occurrences(get("d.svg"), R"(<g class="removed">)") == 3U);  // a block and two edges
  BOOST_TEST(occurrences(get("d.svg"), R"(<g class="added">)") == 1U);
  BOOST_TEST(run("rm f.diff.dot; graph diff -T html a.ll b.ll").err == "wrote b.diff.html\n");
}

BOOST_AUTO_TEST_CASE(changes_outside_functions_get_a_picture_or_a_mention) {
  put("a.ll", "@g = global i8 1\n" + counting_loop);
  put("b.ll", "@g = global i8 2\n" + counting_loop);
  put("c.ll", "@g = global i8 2\n" + replaced(counting_loop, "add", "sub"));
  BOOST_TEST(contains(run("graph diff a.ll b.ll -T svg -o -").out, "+ @g = global i8 2"));
  BOOST_TEST(run("graph diff a.ll c.ll -T dot").err ==
             "wrote f.diff.dot and outside-functions.diff.dot\n");
  BOOST_TEST(contains(output_of("dot -Tsvg outside-functions.diff.dot"), "global @g"));
  const Outcome one_graph = run("graph diff a.ll c.ll -o one.svg");
  BOOST_TEST(one_graph.status == 1);
  BOOST_TEST(contains(one_graph.err, "1 change outside functions is not drawn"));
  BOOST_TEST(contains(get("one.svg"), "1 change outside functions is not shown here"));
}

BOOST_AUTO_TEST_CASE(a_summary_has_a_line_for_each_change) {
  put("a.ll", "@g = global i8 1\n" + counting_loop);
  put("b.ll", replaced(counting_loop, "  ret", "  fence acquire\n  ret"));
  BOOST_TEST(run("graph diff --stat a.ll b.ll").out ==
             "- removed global @g\n~ changed function f: 3 blocks, 6 -> 7 instructions; +1 -0\n");
  BOOST_TEST(lines_of(run("graph diff --stat --json a.ll b.ll").out).size() == 2U);
  expect_refusal("graph diff --stat -T svg a.ll b.ll", 2, "--stat prints text");
  expect_refusal("graph diff --ignore flags,names a.ll b.ll", 2, "not 'names'");
}

BOOST_AUTO_TEST_CASE(every_edit_that_changes_the_assembly_is_found) {
  output_of("clang -w -O2 -S -emit-llvm -o a.ll $ROOT/tests/cli/mutated.c");
  const std::string report = output_of("$ROOT/bench/run-diff --edits 40 graph a.ll");
  BOOST_TEST(contains(report, " found"), report);
  // The check itself must be able to fail.
  BOOST_TEST(contains(run("$ROOT/bench/run-diff --edits 10 true a.ll").out, "MISSED"));
}

BOOST_AUTO_TEST_CASE(trouble_is_status_two) {
  put("a.ll", counting_loop);
  put("broken.ll", replaced(counting_loop, "%done\n", "%dnoe\n"));
  put("a.bril", "@f {}");
  expect_refusal("graph diff a.ll broken.ll", 2, "undefined label");
  expect_refusal("graph diff a.ll a.bril", 2, "different languages");
  expect_refusal("graph diff a.ll nothing.ll", 2, "cannot read");
  expect_refusal("graph diff a.ll", 2, "two files");
  expect_refusal("graph diff -f g a.ll a.ll", 2, "no function matches");
}

BOOST_AUTO_TEST_CASE(bril_and_gimple_are_compared_in_the_same_way) {
  put("a.bril", "@main(n: int) { i: int = const 0; .l: i: int = add i n; jmp .l; }");
  put("b.bril", "@main(k: int) { x: int = const 0; .top: x: int = add x k; jmp .top; }");
  put("c.bril", "@main(k: int) { x: int = const 0; .top: x: int = add k x; jmp .top; }");
  BOOST_TEST(output_of("graph convert b.bril | graph diff a.bril -") == "");
  BOOST_TEST(contains(run("graph diff a.bril c.bril").out, "\n+     x: int = add k x;\n"));

  const std::string code = "int g(int); int f(int x) { while (g(x)) x += 3; return x; }";
  put("a.c", code);
  put("b.c",
      "int h(int y) { return y ? y : 4; }\n" + std::regex_replace(code, std::regex("x"), "z"));
  put("c.c", replaced(code, "3", "4"));
  for (const std::string pass : {"cfg", "optimized-blocks-details"}) {
    output_of("for f in a b c; do gcc -O1 -c -fdump-tree-" + pass + "=$f.gimple $f.c; done");
    BOOST_TEST(output_of("graph diff -f f a.gimple b.gimple") == "");
    BOOST_TEST(contains(run("graph diff a.gimple a.gimple").err, "lacks the values of globals"));
    BOOST_TEST(occurrences(run("graph diff --json a.gimple c.gimple").out, "\"text\":") == 2U);
  }
}

BOOST_AUTO_TEST_CASE(a_module_equals_its_renumbered_self) {
  for (const std::string source :
       {"-O1 $ROOT/tests/gimple/images.c", "-O0 $ROOT/tests/cli/sample.cc"}) {
    output_of("clang -w -g -Xclang -disable-O0-optnone -S -emit-llvm -o a.ll " + source);
    for (const std::string flag : {"-passes=instnamer", "-strip-debug"}) {
      output_of("opt -S a.ll -o b.ll " + flag + " && ! cmp -s a.ll b.ll");
      BOOST_TEST(output_of("graph diff a.ll b.ll") == "");
    }
  }
}

BOOST_AUTO_TEST_CASE(each_mutation_is_found_and_nothing_else) {
  output_of(
      "cat $ROOT/tests/cli/mutated.c $ROOT/examples/loops.c | clang -w -O2 -S -emit-llvm -o a.ll "
      "-x c -");
  const Strings named = lines_of(output_of("opt -S -passes=instnamer a.ll"));
  std::mt19937 random(1);
  for (std::size_t found = 0, tries = 0; found < 100; ++tries) {
    BOOST_REQUIRE(tries < 100'000U);
    Strings lines = named;
    std::string& line = lines[random() % lines.size()];
    if (!line.starts_with("  ") || !mutate_line(line, found)) continue;
    ++found;
    std::string text;
    for (const std::string& each : lines) text += each + "\n";
    put("b.ll", text);
    const Outcome outcome = run("graph diff --json a.ll b.ll");
    BOOST_TEST(outcome.status == 1, line);
    BOOST_TEST(occurrences(outcome.out, R"("part":"instruction")") == (line.empty() ? 1U : 2U),
               line << "\n"
                    << outcome.out);
  }
}

BOOST_AUTO_TEST_CASE(huge_blocks_and_many_like_blocks_give_short_differences) {
  const std::string calls = repeat("  call void @g(i32 1)\n  call void @g(i32 2)\n", 20'000);
  put("a.ll", "define void @f() {\n" + calls + calls + "  ret void\n}");
  put("b.ll", "define void @f() {\n  fence acquire\n" + calls + "  fence release\n" + calls +
                  "  unreachable\n}");
  BOOST_TEST(run("graph diff a.ll b.ll | grep -c '^[-+]'").out == "4\n");

  std::string chain = "define void @f(i1 %c) {\n";
  for (int i = 1; i <= 20'000; ++i)
    chain += fmt::format("  br i1 %c, label %{0}, label %end\n{0}:\n", i);
  chain += "  ret void\nend:\n  unreachable\n}";
  put("a.ll", chain);
  put("b.ll", replaced(chain, "\n777:\n", "\n777:\n  fence acquire\n"));
  BOOST_TEST(run("graph diff a.ll b.ll | grep -c '^[-+]'").out == "1\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
