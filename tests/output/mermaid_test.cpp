// What it takes for Mermaid 10 to 13 to show code as it was written.
#include "sandbox.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(mermaid, Sandbox)

BOOST_AUTO_TEST_CASE(rows_have_one_width_and_are_not_wrapped) {
  put("a.ll",
      "define void @f() {\n\"\xC3\xA9\":\n  switch i1 0, label %b [\n  ]\nb:\n  ret void\n}\n");
  const Strings chart = lines_of(output_of("graph -T mermaid -o - a.ll"));
  BOOST_REQUIRE(chart.size() > 3U);
  BOOST_TEST(chart[0] == "flowchart TD");
  BOOST_TEST(chart[1].starts_with("  classDef block "));
  BOOST_TEST(chart[2] ==
             R"(  %%{init: {"fontFamily": "monospace", "flowchart": {"wrappingWidth": 9999}}}%%)");
  const auto padding = [](std::size_t width) { return repeat("\xC2\xA0", width) + "#8288;"; };
  BOOST_TEST(chart[3] == "  Node0[\"<b>#233;" + padding(22) +
                             "</b><br>switch i1 0, label %b #91;<br>" + "#8288;#160;#160;#93;" +
                             padding(20) + "\"]:::block");
}

BOOST_AUTO_TEST_CASE(markup_that_is_read_after_the_escapes_is_broken_up) {
  put("a.ll", R"(define void @f() { "$$x \5Cn \5C\5C fa:fa-car": ret void })");
  BOOST_TEST(contains(output_of("graph -T mermaid --labels names -o - a.ll"),
                      "\"#36;#8288;#36;x #92;#8288;n #92;#8288;#92; fa#58;#8288;fa#45;car\""));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
