// The options, statuses and formats of flow, slice, taint and dom --frontier.
#include "sandbox.h"

namespace graph::test {

struct WithFlows : Sandbox {
  WithFlows() {
    put("f.ll", read_file("tests/cli/flows.ll"));
    output_of("sed 's/= add /= addd /' f.ll >bad.ll");
  }

  /// The line numbers of the instructions that a command prints, and its other lines in full.
  [[nodiscard]] std::string outline(const std::string& command, int status = 0) const {
    const Outcome outcome = run(
        command +
        R"( | sed -E 's/^f.ll:([0-9]+).*doubtful: .*/\1?/; s/^f.ll:([0-9]+).*/\1/' | paste -sd' ')");
    BOOST_TEST(outcome.status == status, command << ": " << outcome.err);
    return outcome.out;
  }

  const std::string taint = "graph taint --source secret --sink log ";
};

BOOST_FIXTURE_TEST_SUITE(data_flow_commands, WithFlows)

BOOST_AUTO_TEST_CASE(flow_prints_a_table_or_json) {
  BOOST_TEST(output_of("graph flow live -f pick f.ll") ==
             "function  block  in           out\n"
             "pick      entry  flag,n       cell,n,unrelated\n"
             "pick      left   n,unrelated  cell\n"
             "pick      join   cell         -\n");
  BOOST_TEST(
      output_of("graph flow reaching --live --json -f pick <f.ll - | tail -1 | cut -d, -f2-") ==
      R"("function":"pick","block":"join","in":["cell@entry","cell@left"],"out":[]})"
      "\n");
}

BOOST_AUTO_TEST_CASE(constants_keep_their_types_in_json) {
  put("k.bril", R"(@main {
    c: char = const 'a'; t: bool = const true; z: float = const 0; o: float = const 1.5;
    i: float = fdiv o z; nan: float = fdiv z z;
    m: int = const 9223372036854775807; w: int = add m m; zero: int = sub m m; q: int = div m zero;
  })");
  BOOST_TEST(output_of("graph flow constants --json k.bril") ==
             R"({"file":"k.bril","function":"main","block":"b1","in":{},"out":{"c":"a","i":"inf",)"
             R"("m":9223372036854775807,"o":1.5,"t":true,"w":-2,"z":0.0,"zero":0}})"
             "\n");
}

BOOST_AUTO_TEST_CASE(a_broken_promise_is_no_constant) {
  for (const auto& [instruction, kept, broken] : std::vector<std::array<std::string, 3>>{
           {"add nsw i8 100, {}", "27", "28"},
           {"add nuw i8 -2, {}", "1", "2"},
           {"sub nsw i8 -100, {}", "28", "29"},
           {"sub nuw i8 5, {}", "5", "6"},
           {"mul nsw i8 -64, {}", "2", "-2"},
           {"mul nuw i64 4294967296, {}", "4294967295", "4294967296"},
           {"shl nsw i8 1, {}", "6", "7"},
           {"shl nuw i8 3, {}", "6", "7"},
           {"sdiv exact i8 -6, {}", "3", "4"},
           {"lshr exact i8 12, {}", "2", "3"},
           {"or disjoint i8 5, {}", "2", "4"},
           {"zext nneg i8 {} to i16", "127", "-1"},
           {"trunc nuw i16 {} to i8", "255", "256"},
           {"trunc nsw i16 {} to i8", "-128", "128"},
           {"icmp samesign ult i8 1, {}", "2", "-2"},
           {"fdiv ninf double 1.0, {}", "2.0", "0.0"}}) {
    put("p.ll", fmt::format(fmt::runtime("define void @f() {{\n  %kept = " + instruction +
                                         "\n  %broken = " + instruction + "\n  ret void\n}}\n"),
                            kept, broken));
    const std::string table = output_of("graph flow constants p.ll");
    BOOST_TEST((contains(table, "kept=") && !contains(table, "broken=")), instruction);
  }
}

BOOST_AUTO_TEST_CASE(an_alloca_is_a_variable_until_it_escapes) {
  const auto constants_after = [&](const std::string& code) {
    put("a.ll",
        "declare void @g(ptr)\ndefine void @f() {\n  %a = alloca i32\n  store i32 7, ptr %a\n  " +
            code + "\n  %v = load i32, ptr %a\n  ret void\n}\n");
    return output_of("graph flow constants --no-header a.ll | awk '{ print $4 }'");
  };
  BOOST_TEST(constants_after("") == "a=7,v=7\n");
  for (const std::string code :
       {"call void @g(ptr %a)", "store i8 1, ptr %a", "store volatile i32 7, ptr %a",
        "atomicrmw add ptr %a, i32 1 seq_cst"})
    BOOST_TEST(constants_after(code) == "-\n", code);
}

BOOST_AUTO_TEST_CASE(pictures_show_the_facts) {
  output_of("graph flow live -f pick -d out f.ll && graph slice result -f leak -d out f.ll");
  BOOST_TEST(files("out") == (Strings{"leak.slice.dot", "pick.live.dot"}));
  BOOST_TEST(output_of("graph flow live -T text f.ll") ==
             output_of("graph cfg --show live -T text f.ll"));
  for (const std::string format : {"text", "dot", "svg", "mermaid", "html"}) {
    const std::string picture =
        output_of("graph cfg --show live,reaching,constants -f pick -o - f.ll -T " + format);
    for (const std::string word : {"live", "reaching", "constants"})
      BOOST_TEST(contains(picture, word), format << " lacks " << word);
  }
  const std::string text = output_of("graph cfg --show reaching,constants -f pick -T text f.ll");
  BOOST_TEST(contains(text, "; reaching in: %cell@entry, %cell@left\n"));
  BOOST_TEST(contains(text, "; constants out: %cell = 2\n"));
}

BOOST_AUTO_TEST_CASE(dom_adds_frontiers) {
  BOOST_TEST(contains(output_of("graph dom --frontier --json -f pick f.ll"),
                      R"("block":"left","idom":"entry","reachable":true,"frontier":["join"]})"));
  BOOST_TEST(contains(output_of("graph dom --post --frontier --json -f pick f.ll"),
                      R"("block":"left","ipdom":"join","reachable":true,"frontier":["entry"]})"));
  BOOST_TEST(contains(output_of("graph dom --frontier -f pick -o - f.ll"), "frontier: join"));
  BOOST_TEST(!contains(output_of("graph dom --json f.ll; graph dom -o - f.ll"), "frontier"));
}

BOOST_AUTO_TEST_CASE(slice_takes_values_variables_and_globals) {
  BOOST_TEST(outline("graph slice -f pick %result f.ll") == "9 10 12 14 18\n");
  BOOST_TEST(outline("graph slice result f.ll") == "9 10 12 14 18 24 25\n");
  BOOST_TEST(outline("graph slice @total f.ll") == "11 12 15\n");
  BOOST_TEST(outline("graph slice --forward n f.ll") == "11 14 15 18 19\n");
  BOOST_TEST(output_of("graph slice -f pick result -T text f.ll | grep -c '[*] '") == "5\n");
}

BOOST_AUTO_TEST_CASE(slice_marks_what_it_assumes) {
  BOOST_TEST(outline("graph slice back f.ll") == "32 33? 34? 35? 36 37? 38\n");
  BOOST_TEST(
      lines_of(output_of("graph slice --json back f.ll")).at(1) ==
      R"j({"file":"f.ll","line":33,"column":3,"text":"%key = call i32 @secret()","opcode":"call",)j"
      R"("function":"hint","block":"entry","source":[],"doubtful":true,"reason":"only if they share memory"})");
}

BOOST_AUTO_TEST_CASE(taint_shows_the_way) {
  const std::string sure = "@secret reaches argument 2 of @log: 24 25 14 18 19 25 26\n";
  BOOST_TEST(outline(taint + "--sure f.ll", 1) == sure);
  BOOST_TEST(outline("graph taint --sure --source 's*t' --sink stranger --sink 'l?g' -f leak f.ll",
                     1) == sure);
  BOOST_TEST(outline(taint + "--scope function f.ll", 1) ==
             "@secret may reach argument 2 of @log: 24 25? 26  "
             "@secret may reach argument 1 of @log: 33 34 35? 37? 38 39\n");
  BOOST_TEST(output_of(taint + "--sure -f hint f.ll") == "");
  BOOST_TEST(output_of("graph taint --source log --sink secret f.ll") == "");
}

BOOST_AUTO_TEST_CASE(taint_prints_json) {
  put("a.bril",
      "@get: int { x: int = const 1; ret x; }\n@main {\nk: int = call @get;\nprint k;\n}\n");
  BOOST_TEST(
      run("graph taint --json --source get --sink print a.bril").out ==
      R"({"file":"a.bril","source":"get","sink":"print","argument":1,"path":[)"
      R"({"file":"a.bril","line":3,"column":1,"text":"k: int = call @get;","opcode":"call","function":"main","block":"b1","source":[]},)"
      R"({"file":"a.bril","line":4,"column":1,"text":"print k;","opcode":"print","function":"main","block":"b1","source":[]}]})"
      "\n");
  const std::string doubtful = run(taint + "--json --scope function -f leak f.ll").out;
  BOOST_TEST(occurrences(doubtful, R"("doubtful":true)") == 2U);
  BOOST_TEST(contains(doubtful, R"("reason":"what the callee does is not known")"));
}

BOOST_AUTO_TEST_CASE(a_long_way_is_cut) {
  put("a.bril", "@get: int { x: int = const 1; ret x; }\n@main {\nk: int = call @get;\n" +
                    repeat("k: int = add k k;\n", 1500) + "print k;\n}\n");
  const std::string flow = run("graph taint --json --source get --sink print a.bril").out;
  BOOST_TEST((contains(flow, R"("cut":true)") && contains(flow, "call @get") &&
              contains(flow, "print k")));
  BOOST_TEST(occurrences(flow, R"("line":)") < 1100U);
}

BOOST_AUTO_TEST_CASE(mistakes_are_refused) {
  expect_refusal("graph flow f.ll", 2, "name live, reaching or constants first");
  expect_refusal("graph flow live --json -o - f.ll", 2, "-o, -d and -T do not apply");
  expect_refusal("graph flow live -f nope f.ll", 2, "no function matches 'nope'");
  expect_refusal("graph cfg --show dead f.ll", 2, "not 'dead'");
  expect_refusal("graph slice %reslt f.ll", 2, "did you mean '%result'?");
  expect_refusal("graph slice back -f pick f.ll", 2,
                 "no chosen function has a value called 'back'");
  expect_refusal("graph taint --source secret f.ll", 2, "name a source and a sink");
  expect_refusal("graph taint --source secrt --sink log f.ll", 2,
                 "for --source, no function matches");
  expect_refusal("graph taint --source secret --sink lgo f.ll", 2,
                 "for --sink, no function matches");
  expect_refusal(taint + "--source nothing f.ll", 1, "note: for --source, no function matches");
  expect_refusal(taint + "--scope world f.ll", 2, "not one of module|function");
  expect_refusal(taint + "--show heat f.ll", 2, "--show takes source");
  expect_refusal(taint + "f.ll gone.ll", 2, "cannot read 'gone.ll'");
}

// For taint, the status 1 would mean a flow, and a broken instruction may hide one.
BOOST_AUTO_TEST_CASE(broken_input_is_answered_and_reported) {
  for (const auto& [command, status, part] : std::vector<std::tuple<std::string, int, std::string>>{
           {"graph flow live -f pick", 1, "flag,n?"},
           {"graph flow live --json -f pick", 1, R"("doubtful":true)"},
           {"graph slice result", 1, "%cell = alloca"},
           {taint, 2, "@secret reaches"}}) {
    const Outcome outcome = run(command + " bad.ll");
    BOOST_TEST((outcome.status == status && contains(outcome.out, part)), command);
    BOOST_TEST(contains(outcome.err, "unknown instruction 'addd'"), command);
  }
}

BOOST_AUTO_TEST_CASE(odd_names_stay_text) {
  output_of(
      R"(sed -E 's/%(key|cell|result)/%"\1<b>\\22\\1B[m"/g; s/@log/@"log<b>\\1B"/' f.ll >odd.ll)");
  for (const std::string command : {"flow live", "flow reaching", "flow constants",
                                    "slice n --forward", "taint --source secret --sink 'log*'"}) {
    for (const std::string format : {"", " --json"}) {
      const Outcome outcome = run("graph " + command + format + " odd.ll");
      BOOST_TEST((contains(outcome.out, "cell<b>") && !contains(outcome.out, "\x1B")),
                 command << format);
    }
  }
  for (const std::string command : {"flow reaching", "slice n --forward"}) {
    const std::string picture = output_of("graph " + command + " -f pick -T svg -o - odd.ll");
    BOOST_TEST((contains(picture, "cell&lt;b") && !contains(picture, "<b>")), command);
  }
}

// The example is compiled as the guide prints it, and only its caller is ours.
BOOST_AUTO_TEST_CASE(the_guides_analysis_finds_unassigned_variables) {
  output_of(R"(awk '/^## /{ on = /data-flow analysis/ } /^```$/{ file = "" } file { print >file }
                    on && /^```cpp/{ file = "part" ++n }' $ROOT/docs/adding-a-pass.md)");
  put("main.cpp", R"(
    #include "part1"
    #include "driver/read.h"
    using namespace graph;
    using namespace graph::dataflow;
    int main() {
      Input input = read_file("a.bril", {Part::edges, Part::semantics});
      const Module& module = input.module();
      const Function& function = module.functions.front();
      const Flow flow = input.examine(FunctionId{});
      const BlockId block = function.blocks.ids().back();
      for (const ValueId value : function.def_use->values.ids()) {
        #include "part2"
        if (may_be_unset) std::puts(function.def_use->values[value].name.str().c_str());
      }
    })");
  put("a.bril",
      "@main(c: bool) { always: int = const 1; br c .a .b; .a: rarely: int = const 2; .b: }");
  BOOST_TEST(output_of(R"(g++ -std=c++20 -pthread -I$ROOT/src -DFMT_DEPRECATED_HEAVY_CORE main.cpp \
      $(nm ${GRAPH_BUILD:-$ROOT/build}/libgraph.a | grep __asan_init >/dev/null && echo -fsanitize=address,undefined) \
      ${GRAPH_BUILD:-$ROOT/build}/libgraph.a $(cat $ROOT/build/generated/demangler) && ./a.out)") ==
             "rarely\n");
}

BOOST_AUTO_TEST_CASE(a_boolean_of_gimple_has_no_sign) {
  put("x.c", "int f(void) { _Bool b = 1; int n = b; return n; }");
  BOOST_TEST(contains(output_of("graph flow constants -q --from gimple x.c"), "=1"));
  BOOST_TEST(!contains(output_of("graph flow constants -q --from gimple x.c"), "=-1"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
