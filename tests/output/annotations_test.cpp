// Every writer shows every kind of annotation, on blocks, instructions and edges.
#include <limits>

#include "output/model/cfg_picture.h"
#include "output/writers/dot.h"
#include "output/writers/html.h"
#include "output/writers/mermaid.h"
#include "output/writers/svg.h"
#include "sandbox.h"

namespace graph::test {

/// A function of two blocks, whose first block, instruction and edge a test can annotate.
struct AnnotatedFunction {
  using Writer = void (*)(const Picture&, std::string&);

  Annotation& block() { return annotations.blocks[entry_block]; }
  Annotation& instruction() { return annotations.instructions[InstructionId{0}]; }
  Annotation& edge() { return annotations.edges[SuccessorId{0}]; }

  [[nodiscard]] std::string written_by(Writer write) const {
    Diagnostics faults;
    const Flow flow = analyse_flow(program.module(), program.function(), faults);
    std::string out;
    write(draw_cfg(program.module(), program.function(), flow, {}, {}, annotations), out);
    return out;
  }

  void expect(Writer write, const Strings& parts) const {
    const std::string out = written_by(write);
    for (const std::string& part : parts) BOOST_TEST(contains(out, part), part << " in " << out);
  }

  Program program{"define void @f() {\na:\n  br label %b\nb:\n  ret void\n}\n"};
  Annotations annotations{program.function()};
};

BOOST_FIXTURE_TEST_SUITE(picture_annotations, AnnotatedFunction)

BOOST_AUTO_TEST_CASE(texts_stand_where_they_were_put) {
  block().add_text("top", Annotation::Position::before);
  block().add_text("bottom");
  instruction().add_text("above", Annotation::Position::before);
  instruction().add_text("below");
  edge().add_text("beside");
  annotations.notes.emplace_back("overall");
  for (const Writer write : {write_dot, write_mermaid, write_svg, write_html}) {
    const std::string out = written_by(write);
    std::size_t at = out.find(write == write_svg ? "</style>" : "");
    for (const std::string part : {"top", "above", "br label", "below", "bottom"}) {
      at = out.find(part, at);
      BOOST_TEST(at != std::string::npos, part << " in " << out);
    }
    expect(write, {"beside", "overall"});
  }
}

BOOST_AUTO_TEST_CASE(text_stays_text) {
  const std::string text = "</script>{|\"&\\\n";
  block().add_text("B" + text);
  instruction().add_text("I" + text);
  edge().add_text("E" + text);
  const auto each = [](const std::string& escaped) {
    return Strings{"B" + escaped, "I" + escaped, "E" + escaped};
  };
  expect(write_dot, each(R"(\</script\>\{\|\"&amp;\\\\0A)"));
  expect(write_mermaid, each("#60;#47;script#62;#123;#124;#34;#38;#92;#8288;#92;0A"));
  expect(write_svg, each(R"(&lt;/script&gt;{|&quot;&amp;\\0A)"));
  expect(write_html, each(R"(\u003c/script>{|\"&\\\\0A)"));
}

BOOST_AUTO_TEST_CASE(weights_shade_code_and_widen_edges) {
  block().weight = 1;
  instruction().weight = 0.5F;
  edge().weight = 1;
  expect(write_dot, {R"(fillcolor="#ff9838")", R"(▄\ br label)", "[label=0,penwidth=4.5]"});
  expect(write_mermaid,
         {"style Node0 fill:#ff9838", "#9604; br label", "linkStyle 0 stroke-width:4.5px"});
  expect(write_svg, {R"(<g class="heat-5">)", R"(<rect class="heat-3")", "stroke-width:4.5",
                     ".heat-5 .bar, rect.heat-5 { fill: #ff9838; }"});
  expect(write_html, {R"("look":"heat-5")", R"("look":"heat-3")", R"("width":4.5)"});
  BOOST_TEST(contains(std::string(page_head()), ".heat-5 .bar, rect.heat-5 { fill: #ff9838; }"));
}

BOOST_AUTO_TEST_CASE(weights_out_of_range_count_as_the_nearer_end) {
  block().weight = std::numeric_limits<float>::infinity();
  instruction().weight = std::numeric_limits<float>::quiet_NaN();
  edge().weight = -3;
  expect(write_dot, {R"(fillcolor="#ff9838")", "|br label", "penwidth=0.8"});
}

BOOST_AUTO_TEST_CASE(marks_take_their_style_from_the_table) {
  block().marks.add(Mark::external);
  instruction().marks.add(Mark::faulty_code);
  edge().marks.add(Mark::external);
  edge().mark_label = "why";
  expect(write_dot, {R"(why}}",color=dimgray,fontcolor=dimgray,style=dashed])", R"(\>\>\ br label)",
                     "[label=0,color=dimgray,fontcolor=dimgray,style=dashed]"});
  expect(write_mermaid, {"style Node0 stroke:dimgray", "#62;#62; br label", R"(-->|"why"|)",
                         "linkStyle 0 stroke:dimgray"});
  expect(write_svg, {R"(id="Node0"><g class="external">)", R"(<rect class="wrong")",
                     R"(<title>why</title><g class="external">)"});
  expect(write_html, {R"("look":"external","rows")", R"("look":"wrong")",
                      R"("look":"external","title":"why")"});
}

BOOST_AUTO_TEST_CASE(each_mark_has_rules_in_the_page) {
  const std::string head(page_head());
  for (const MarkRow& row : mark_table) {
    if (row.css_class.empty()) continue;
    const std::string selector = "." + std::string(row.css_class);
    BOOST_TEST((contains(head, selector + " ") || contains(head, selector + ",")), selector);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
