// list, count, find, vars, calls and dom, and the formats other than DOT.
#include "sandbox.h"

namespace graph::test {

struct WithQuestions : Sandbox {
  WithQuestions() { put("q.ll", read_file("tests/cli/questions.ll")); }
};

BOOST_FIXTURE_TEST_SUITE(questions, WithQuestions)

BOOST_AUTO_TEST_CASE(list) {
  BOOST_TEST(output_of("graph list q.ll") ==
             "name        blocks  edges  instructions  loops  complexity\n"
             "even             1      0             8      0           1\n"
             "odd              1      0             9      0           1\n"
             "_Z6shapesb      10     14            10      3           6\n");
  BOOST_TEST(
      output_of("graph list --json -f shapes q.ll") ==
      R"x({"file":"q.ll","name":"_Z6shapesb","blocks":10,"edges":14,"instructions":10,"loops":3,"complexity":6,"demangled":"shapes(bool)"})x"
      "\n");
  BOOST_TEST(output_of("graph list --no-header --demangle -f shapes q.ll - <q.ll") ==
             "q.ll     shapes(bool)  10  14  10  3  6\n"
             "<stdin>  shapes(bool)  10  14  10  3  6\n");
}

BOOST_AUTO_TEST_CASE(options_may_come_before_the_command) {
  BOOST_TEST(output_of("graph --json -j1 -f odd list q.ll") ==
             output_of("graph list q.ll --json -f odd"));
  put("a.ll", trivial_function("list"));
  BOOST_TEST(run("graph -f list a.ll").err == "wrote list.dot\n");
}

BOOST_AUTO_TEST_CASE(a_faulty_file_is_described_too) {
  const Outcome outcome = run("graph list --json $ROOT/tests/llvm/grammar/fail_several_errors.ll");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(occurrences(outcome.out, "\n") == 2U);
  BOOST_TEST(contains(outcome.err, R"("kind":"undefined-label")"));
}

BOOST_AUTO_TEST_CASE(count) {
  BOOST_TEST(output_of("graph count q.ll")
                 .starts_with("opcode         count\nbr                 8\ncall               "
                              "8\nalloca             3\n"));
  BOOST_TEST(output_of("graph count --scope function --no-header -f shapes q.ll") ==
             "br      8  _Z6shapesb\nret     1  _Z6shapesb\nswitch  1  _Z6shapesb\n");
  BOOST_TEST(contains(output_of("graph count --json -f odd q.ll"),
                      R"({"file":"q.ll","opcode":"call","count":6})"));
}

BOOST_AUTO_TEST_CASE(find) {
  BOOST_TEST(
      output_of("graph find load,getelementpointer q.ll") ==
      "q.ll:15:3: %item = getelementptr [4 x i32], ptr %slot, i32 0, i32 %n  [@even %entry]\n"
      "q.ll:16:3: %v = load i32, ptr getelementptr ([2 x i32], ptr @table, i32 0, i32 1)  [@even "
      "%entry]\n");
  BOOST_TEST(
      output_of("graph find ret -f odd --json q.ll") ==
      R"({"file":"q.ll","line":31,"column":3,"text":"ret void","opcode":"ret","function":"odd","block":"0","source":[]})"
      "\n");
  BOOST_TEST(output_of("graph find fence q.ll") == "");
  expect_refusal("graph find lod q.ll", 2, "no opcode is called 'lod'; did you mean 'load'?");
  expect_refusal("graph find q.ll", 2, "name the opcodes and then a file");
}

BOOST_AUTO_TEST_CASE(vars_of_the_module) {
  BOOST_TEST(output_of("graph vars q.ll") ==
             "name        kind    function  type\n"
             "counter     global  -         i32\n"
             "table       global  -         [2 x i32]\n"
             "odd\\20name  global  -         { i32, ptr }\n"
             "slot        local   even      [4 x i32]\n"
             "0           local   even      i64\n"
             "copy        local   odd       i32\n");
  BOOST_TEST(contains(
      output_of("graph vars --json q.ll"),
      R"({"file":"q.ll","name":"table","kind":"global","function":null,"type":"[2 x i32]","constant":true})"));
}

BOOST_AUTO_TEST_CASE(vars_of_each_function) {
  BOOST_TEST(
      output_of("graph vars --scope function --no-header -f even -f odd q.ll | awk '{ print $3, "
                "$1, $4 }'") ==
      "even counter -\neven table read\neven odd\\20name address\neven slot write\neven 0 -\n"
      "odd counter read,write\nodd table read\nodd odd\\20name -\nodd copy write,address\n");
  BOOST_TEST(contains(
      output_of("graph vars --scope function --json q.ll"),
      R"("name":"copy","kind":"local","function":"odd","type":"i32","constant":false,"reads":false,"writes":true,"address_taken":true})"));
}

BOOST_AUTO_TEST_CASE(roundabout_variables_and_calls) {
  put("a.ll", R"(@mine = thread_local global i32 0
define void @f(i32 %n) {
  %many = alloca i8, i32 %n, align 1
  %one = alloca i8
  %p = call ptr @llvm.threadlocal.address.p0(ptr @mine)
  store i32 1, ptr %p
  call void @llvm.dbg.declare(metadata ptr %one, metadata !{}, metadata !{})
  call void @mine()
  call void getelementptr (i8, ptr @f, i64 4)()
  ret void
})");
  BOOST_TEST(output_of("graph vars --scope function --no-header a.ll | tr -s ' '") ==
             "mine global f write,address i32\nmany local f - i8, i32 %n\none local f - i8\n");
  BOOST_TEST(output_of("graph calls --table --no-header a.ll | tr -s ' '") ==
             "f llvm.threadlocal.address.p0 external 1 no\nf - indirect 2 no\n");
}

BOOST_AUTO_TEST_CASE(calls) {
  BOOST_TEST(output_of("graph calls --table -f even q.ll") ==
             "caller  callee                 kind      count  recursive\n"

             "even    odd                    defined       1  yes\n"
             "odd     llvm.memcpy.p0.p0.i64  external      1  no\n"
             "odd     even                   defined       1  yes\n"
             "odd     _Z4sinkPi              external      2  no\n"
             "odd     -                      indirect      1  no\n");
  BOOST_TEST(run("graph calls q.ll").err == "wrote q.calls.dot\n");
  const std::string svg = output_of("dot -Tsvg q.calls.dot");
  for (const char* text :
       {"sink(int*)", "(external)", "(indirect call)", "recursive", "2 calls", "shapes(bool)"})
    BOOST_TEST(contains(svg, text), text);
  BOOST_TEST(
      output_of("graph calls -T json -o - -f shapes q.ll") ==
      R"x({"file":"q.ll","functions":[{"id":0,"name":"_Z6shapesb","demangled":"shapes(bool)","kind":"defined"}],"edges":[]})x"
      "\n");
}

BOOST_AUTO_TEST_CASE(calls_reports_faults_in_what_is_reached) {
  put("a.ll",
      "define void @f() {\n  call void @g()\n  ret void\n}\ndefine void @g() {\n  cal void @h()\n  "
      "ret void\n}\n");
  expect_refusal("graph calls -f f a.ll", 1, "unknown instruction 'cal'");
  BOOST_TEST(contains(get("a.calls.dot"), ",color=red"));
}

BOOST_AUTO_TEST_CASE(dom) {
  const std::string pairs =
      " --table --no-header -f shapes q.ll | awk '{ printf \"%s<%s \", $2, $3 }'";
  BOOST_TEST(output_of("graph dom" + pairs) ==
             "entry<- outer<entry inner<outer latch<inner fork<latch left<fork right<fork "
             "forever<right done<left dead<- ");
  BOOST_TEST(output_of("graph dom --post" + pairs) ==
             "entry<outer outer<inner inner<latch latch<fork fork<- left<- right<- forever<- "
             "done<- dead<done ");
  output_of("graph dom -f shapes q.ll && graph dom --post -f shapes q.ll && dot -Tsvg *.dot");
  BOOST_TEST(occurrences(get("_Z6shapesb.dom.dot"), " -> ") == 8U);
  BOOST_TEST(occurrences(get("_Z6shapesb.postdom.dot"), "Node10 -> ") == 5U);
  BOOST_TEST(
      contains(output_of("graph dom -T json -o - -f shapes q.ll"), R"({"source":5,"target":8}]})"));
  expect_refusal("graph dom --json -o x q.ll", 2, "use -T json");
}

BOOST_AUTO_TEST_CASE(the_picture_marks_cycles_and_fades_dead_code) {
  const std::string dot = output_of("graph --labels names -o - -f shapes q.ll");
  BOOST_TEST(occurrences(dot, R"x(|{<s0>true\nback (depth 2)|<s1>false}})x") == 1U);
  BOOST_TEST(contains(dot, R"(|{<s0>true\nback|<s1>false}})"));
  BOOST_TEST(contains(dot, R"(|{<s0>true\nirreducible|<s1>false}})"));
  BOOST_TEST(contains(dot, R"(label="dead",color=darkgray)"));
  BOOST_TEST(occurrences(dot, "penwidth") == 4U);
  BOOST_TEST(!contains(output_of("graph --labels none -o - q.ll"), "color"));
}

BOOST_AUTO_TEST_CASE(json_has_the_documented_shape) {
  output_of("graph -f shapes q.ll -o g.json");
  for (
      const char* part :
      {R"({"id":2,"name":"inner","line":39,"reachable":true,"idom":1,"ipdom":3,"loop":1,"frequency":)",
       R"(,"instructions":[{"opcode":"br","result":null,)",
       R"({"source":4,"target":6,"index":1,"kind":"case","value":"true","back":false})",
       R"("loops":[{"id":0,"header":1,"parent":null,"depth":1,"size":3,"own_blocks":[1,3]},{"id":1,"header":2,"parent":0,"depth":2,)",
       R"("irreducible":[{"blocks":[5,6],"entries":[5,6]}],"errors":[]})"})
    BOOST_TEST(contains(get("g.json"), part), part);
}

BOOST_AUTO_TEST_CASE(the_documented_script_loads_any_names_into_networkx) {
  put("odd.ll", "define void @\"q\\22\\5C\\0A\\E9\"() {\n  ret void\n}\n");
  output_of("sed -n '/^```python/,/^```$/{/```/!p}' $ROOT/docs/json.md >load.py");
  BOOST_TEST(
      output_of("graph -T json -o - -f shapes -f 'q*' q.ll odd.ll | /usr/bin/python3 load.py") ==
      "_Z6shapesb 10 14\nq\"\\\\0A\\E9 1 0\n");
}

BOOST_AUTO_TEST_CASE(mermaid_keeps_text_as_text) {
  put("a.ll",
      "define void @f() {\n  br label %\"</b>\\22]; `x` #1;\"\n\"</b>\\22]; `x` #1;\":\n  ret "
      "void\n}\n");
  const std::string chart = output_of("graph -T mermaid --labels names -o - a.ll");
  BOOST_TEST(chart.starts_with("flowchart TD\n"));
  BOOST_TEST(contains(chart, R"(Node1["#60;#47;b#62;#34;#93;#59; #96;x#96; #35;1#59;"])"));
  BOOST_TEST(contains(chart, "Node0 --> Node1\n"));
  output_of("graph --labels names a.ll -o a.md");
  BOOST_TEST(get("a.md") == "```mermaid\n" + chart + "```\n");
}

BOOST_AUTO_TEST_CASE(png_and_pdf_go_through_graphviz) {
  output_of("graph -T png -d out q.ll && graph -f odd q.ll -o odd.PDF");
  BOOST_TEST(files("out") == (Strings{"_Z6shapesb.png", "even.png", "odd.png"}));
  BOOST_TEST(get("out/odd.png").substr(1, 3) == "PNG");
  BOOST_TEST(get("odd.PDF").starts_with("%PDF"));
  expect_refusal("PATH=../bin graph -f odd q.ll -o x.png", 2, "needs Graphviz's 'dot'");
  expect_refusal("graph q.ll -o x.png", 2,
                 "choose a function with -f, write a file for each with -d, or a page of all");
  expect_refusal("graph -T mermaid -f odd q.ll q.ll -o -", 2, "several graphs");
  BOOST_TEST(output_of("ls -A") == "odd.PDF\nout\nq.ll\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
