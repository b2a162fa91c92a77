// -T svg, and what the commands put into a page. tests/browser tries the page itself.
#include "sandbox.h"
#include "support/text.h"

namespace graph::test {

struct Studio : Sandbox {
  /// What a Python expression makes of `svg`, the parsed file.
  [[nodiscard]] std::string ask_svg(const std::string& file, const std::string& expression) const {
    put("ask.py", R"(
import sys, xml.etree.ElementTree as tree
svg = tree.parse(sys.argv[1]).getroot()
def having(name): return [e for e in svg.iter() if name in e.get('class', '').split()]
def text(element): return ''.join(element.itertext())
sys.stdout.buffer.write(str()" +
                      expression + ").encode())");
    return output_of("python3 ask.py " + file);
  }

  /// The same for `graph`, the first in a page.
  [[nodiscard]] std::string ask_page(const std::string& input,
                                     const std::string& expression) const {
    put("ask.py", R"(
import json, re, sys
graph = json.loads(re.search('<script type="application/json"[^>]*>(.*?)</script>', sys.stdin.read())[1])
rows = [row for block in graph['blocks'] for row in block['rows']]
places = ['%s:%d:%d' % (graph['files'][r['at'][0]], *r['at'][1:]) for r in rows if 'at' in r]
shares = [edge.get('share') for edge in graph['edges']]
def marked(kind): return [p[0] for r in rows for p in r['text'] if isinstance(p, list) and p[1] == kind]
print()" + expression +
                      ", end='')");
    return output_of("graph -T html -o - " + input + " | python3 ask.py");
  }
};

const std::string loop_with_handler = R"(
define i32 @f(i32 %x) personality ptr @p {
entry:
  switch i32 %x, label %loop [ i32 1, label %out  i32 2, label %out  i32 3, label %loop ]
loop:
  invoke void @g() to label %loop unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  br label %out
out:
  ret i32 0
dead:
  br label %dead
})";

BOOST_FIXTURE_TEST_SUITE(svg, Studio)

BOOST_AUTO_TEST_CASE(each_block_and_each_edge_has_its_class_and_needs_no_graphviz) {
  put("a.ll", loop_with_handler);
  BOOST_TEST(run("PATH=../bin graph -T svg a.ll").err == "wrote f.svg\n");
  BOOST_TEST(occurrences(get("f.svg"), R"(class="block")") == 5U);
  BOOST_TEST(occurrences(get("f.svg"), R"(class="edge")") == 8U);
  BOOST_TEST(ask_svg("f.svg", "[len(having(c)) for c in ('loop', 'back', 'faded')]") ==
             "[2, 2, 2]");
  BOOST_TEST(ask_svg("f.svg", "[text(e) for e in having('caption')]") ==
             "['default, case 3', 'case 1, 2', 'unwind']");
}

BOOST_AUTO_TEST_CASE(trees_and_call_graphs_are_drawn_too) {
  put("a.ll", loop_with_handler);
  output_of("graph dom -T svg a.ll && graph dom --post -T svg a.ll && graph calls -T svg a.ll");
  const std::string counts = "(len(having('block')), len(having('edge')))";
  BOOST_TEST(ask_svg("f.dom.svg", counts) == "(5, 3)");
  BOOST_TEST(ask_svg("f.postdom.svg", counts) == "(6, 5)");
  BOOST_TEST(ask_svg("a.calls.svg", counts) == "(2, 1)");
}

BOOST_AUTO_TEST_CASE(any_bytes_stay_text) {
  std::string name = "</text><script>&amp;]]>  \xE6\x97\xA5";
  for (int byte = 0; byte < 256; ++byte)
    if (byte != '"' && byte != '\\') name += static_cast<char>(byte);
  put("a.ll", "define void @\"<&>\"() {\n\"" + name + "\":\n  br label %\"" + name + "\"\n}");
  output_of("graph a.ll -o a.svg");
  BOOST_TEST(ask_svg("a.svg", "''.join(map(text, having('name')))") == printable(name));
  BOOST_TEST(ask_svg("a.svg", "''.join(map(text, having('label')))") ==
             "%\"" + printable(name) + "\"");
  BOOST_TEST(ask_svg("a.svg", "text(having('title')[0])") == "<&>");
}

BOOST_AUTO_TEST_CASE(every_broken_case_is_well_formed_and_shows_its_faults) {
  BOOST_TEST(
      run("graph -q -T svg -d out $ROOT/tests/llvm/*/*.ll $ROOT/tests/bril/check/*").status == 1);
  BOOST_TEST(output_of(R"(python3 -c 'import sys, xml.dom.minidom as x
for file in sys.argv[1:]: x.parse(file)
print(len(sys.argv) > 100)' out/*/*.svg)") == "True\n");
  put("a.ll", "define void @f() {\n  br label %gone\n}");
  BOOST_TEST(run("graph --labels none a.ll -o a.svg").status == 1);
  BOOST_TEST(ask_svg("a.svg", "[len(having(c)) for c in ('faulty', 'fault', 'missing')]") ==
             "[1, 1, 2]");
}

BOOST_AUTO_TEST_CASE(a_file_holds_one_graph_and_a_page_all) {
  put("a.ll", trivial_function("f") + trivial_function("g"));
  put("b.ll", trivial_function("h"));
  expect_refusal("graph a.ll -o a.svg", 2, "-T html");
  BOOST_TEST(run("graph -T html a.ll").err == "wrote a.html\n");
  BOOST_TEST(run("graph dom -T html -d out a.ll b.ll").err ==
             "wrote out/a/a.dom.html and out/b/b.dom.html\n");
  output_of("graph a.ll b.ll -o all.HTML");
  BOOST_TEST(occurrences(get("all.HTML"), "<script type=\"application/json\"") == 3U);
  BOOST_TEST(get("all.HTML").ends_with("</html>\n"));
  BOOST_TEST(output_of("graph -j1 -T html - <a.ll") == output_of("graph -j4 -T html - <a.ll"));
}

BOOST_AUTO_TEST_CASE(a_name_is_a_type_a_value_or_a_label_by_its_place) {
  put("a.ll", R"(
    %0 = type { i32 }
    define void @f(ptr) {
      %2 = load %0, ptr %0 ; a comment
      br label %3
      %4 = phi ptr [ blockaddress(@f, %3), %1 ], [ %0, %3 ]
      br label %3
    })");
  BOOST_TEST(ask_page("a.ll", "[marked(k) for k in ('type', 'value', 'label', 'global')]") ==
             "[['%0', 'ptr', 'label', 'ptr', 'label'], ['%2', '%0', '%4', '%0'], "
             "['%3', '%3', '%1', '%3', '%3'], ['@f']]");
}

BOOST_AUTO_TEST_CASE(links_lead_through_aliases_and_not_into_other_functions) {
  put("a.ll", R"(
    define ptr @f() {
    z:
      call void @other_name()
      ret ptr blockaddress(@g, %z)
    }
    @other_name = alias void (), ptr @g
  )" + trivial_function("g"));
  BOOST_TEST(ask_page("a.ll", "marked('label'), set(graph['globals'])") == "[] {'g'}");
}

BOOST_AUTO_TEST_CASE(gimple_has_its_temporaries_parameters_and_cases_marked) {
  put("a.c", "int G; int f(int x) { switch (x) { case 1: return x + G; case 5: G++; } return 0; }");
  output_of("gcc -c -fdump-tree-cfg=a.gimple a.c");
  BOOST_TEST(
      ask_page("a.gimple",
               "marked('value').count('G.0_1'), len(marked('label')), graph['parameters'][0][0]") ==
      "2 7 x");
}

BOOST_AUTO_TEST_CASE(a_gimple_phi_links_the_block_that_an_address_comes_from) {
  put("a.c",
      "int G, H, e(void); int* f() { int* p = &G; while (e()) { if (e()) p = &H; e(); } return p; "
      "}");
  output_of(
      "gcc -O1 -c -fdump-tree-optimized-blocks=a.gimple a.c && grep -q 'PHI <.*&G(' a.gimple");
  BOOST_TEST(ask_page("a.gimple", "len(marked('label'))") ==
             output_of("grep PHI a.gimple | grep -o '([0-9]*)' | wc -l | tr -d '\\n'"));
}

BOOST_AUTO_TEST_CASE(the_weights_of_edges_on_one_line_add_up) {
  put("a.ll", R"(
    define void @f(i32 %x) {
      switch i32 %x, label %cold [ i32 1, label %hot  i32 2, label %hot ], !prof !0
    cold:
      ret void
    hot:
      ret void
    }
    !0 = !{!"branch_weights", i32 4, i32 3, i32 3})");
  BOOST_TEST(ask_page("a.ll", "graph['edges'][0]['width'] < graph['edges'][1]['width']") == "True");
}

BOOST_AUTO_TEST_CASE(places_and_weights_of_every_age) {
  const std::string code = R"(
    define void @f(i1 %c) {
      br i1 %c, label %a, label %b, !prof !1, !dbg !2
    a:
      br i1 %c, label %a, label %b, !dbg !99, !prof !{!"branch_weights", i32 1}
    b:
      ret void
    })";
  for (const std::string metadata : {
           R"(!1 = !{!"branch_weights", !"expected", i32 -1073741824, i32 1073741824}
              !2 = distinct !DILocation(line: 7, column: 3, scope: !3)
              !3 = distinct !DISubprogram(name: "x, file: !9", file: !4, line: 1)
              !4 = !DIFile(filename: "a\22.c", directory: "/"))",
           R"(!1 = metadata !{metadata !"branch_weights", i32 3, i32 1}
              !2 = metadata !{i32 7, i32 3, metadata !3, null}
              !3 = metadata !{i32 786478, metadata !4, null, metadata !"f"}
              !4 = metadata !{metadata !"a\22.c", metadata !"/"})",
           R"(!1 = metadata !{metadata !"branch_weights", i32 3, i32 1}
              !2 = metadata !{i32 7, i32 3, metadata !3, null}
              !3 = metadata !{i32 786478, i32 0, metadata !4, metadata !"f"}
              !4 = metadata !{i32 786473, metadata !"a\22.c", metadata !"/", null})"}) {
    put("a.ll", code + metadata);
    BOOST_TEST(ask_page("a.ll", "places, shares") == R"(['a".c:7:3'] [75, 25, None, None])");
  }
}

BOOST_AUTO_TEST_CASE(places_and_weights_in_gimple_and_bril) {
  put("a.c", "void g(void);\nvoid f(int x) {\n  if (__builtin_expect(x, 0))\n    g();\n}");
  output_of("gcc -O1 -c -fdump-tree-optimized-lineno-blocks-details=a.gimple a.c");
  BOOST_TEST(ask_page("a.gimple", "'a.c:4:5' in places, sorted(filter(None, shares))") ==
             "True [10, 90]");
  put("a.ts", "let a = 1n;\nconsole.log(a);");
  BOOST_TEST(ask_page("a.ts", "places[-1][:6]") == "a.ts:2");
  put("a.json", R"({"functions": [{"name": "main", "src": "a.bril", "instrs": [
    {"label": "l"}, {"op": "nop"}, {"op": "nop", "pos": {"row": 4, "col": 2}}]}]})");
  BOOST_TEST(ask_page("a.json", "places, 'at' in rows[1]") == "['a.bril:4:2'] True");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
