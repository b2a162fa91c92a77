#include <set>

#include "output/text/diagnostic_text.h"
#include "output/writers/dot.h"
#include "output/writers/file_names.h"
#include "sandbox.h"
#include "support/text.h"

namespace graph::test {
namespace {

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

std::string decode_xml(std::string_view xml) {
  const std::vector<std::pair<std::string_view, std::string_view>> entities = {
      {"&amp;", "&"}, {"&lt;", "<"},  {"&gt;", ">"},  {"&quot;", "\""},
      {"&#39;", "'"}, {"&#45;", "-"}, {"&#160;", " "}};
  std::string text;
  while (!xml.empty()) {
    std::pair<std::string_view, std::string_view> step = {xml.substr(0, 1), xml.substr(0, 1)};
    for (const auto& entity : entities)
      if (xml.starts_with(entity.first)) step = entity;
    text += step.second;
    xml.remove_prefix(step.first.size());
  }
  return text;
}

/// All the text that Graphviz shows for a picture.
std::string shown_by_graphviz(const Picture& picture) {
  std::string dot;
  write_dot(picture, dot);
  const Sandbox sandbox;
  sandbox.put("in.dot", dot);
  const Outcome outcome = sandbox.run("dot -Tsvg in.dot");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(outcome.err == "");
  std::string text;
  const std::string_view svg = outcome.out;
  for (auto at = svg.find("<text"); at != std::string::npos; at = svg.find("<text", at)) {
    at = svg.find('>', at) + 1;
    text += decode_xml(svg.substr(at, svg.find("</text>", at) - at));
  }
  return text;
}

/// The same text as a title, a heading, a line of code and an edge's caption.
Picture picture_of(const std::string& text) {
  Picture picture;
  picture.titles = {text};
  picture.lines.add({Picture::Line::Kind::code, text});
  const NodeId node = picture.nodes.add({text, picture.lines.ids()});
  picture.edges.push_back({.from = node, .to = node, .caption = text});
  return picture;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(dot)

BOOST_AUTO_TEST_CASE(graphviz_loses_no_text) {
  std::string bytes;
  for (int byte = 0; byte < 256; ++byte)
    if (byte != '\n') bytes += static_cast<char>(byte);
  for (const std::string& text : Strings{
           bytes, "<4 x i32> {a|b} } \"q\"", R"(\N \G \l \n \\ ends in \)", "&lt; &amp; &#65; &",
           std::string(40'000, 'z'), repeat("\xC3\xA9\xE2\x82\xAC", 300), repeat("\\", 333)}) {
    const std::string safe = without_spaces(printable(text));
    BOOST_TEST(
        (without_spaces(shown_by_graphviz(picture_of(text))) == fmt::format("{0}{0}:{0}{0}", safe)),
        "lost text of " << safe.substr(0, 60));
  }
}

BOOST_AUTO_TEST_CASE(runs_of_spaces_survive) {
  BOOST_TEST(shown_by_graphviz(picture_of("a   b")) == "a   ba   b:a   ba   b");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(file_names)

BOOST_AUTO_TEST_CASE(plain_names_stay) {
  const Strings names = {"main", "_Z3fooi", "a.b-c", "0", "Upper"};
  BOOST_TEST(file_stems(names) == names);
}

BOOST_AUTO_TEST_CASE(all_are_safe_and_distinct) {
  const std::string long_name(400, 'a');
  const Strings names = {
      "Main", "main", "main", "main", "a/b",  "a_b", "a|b",           "..",
      ".x",   "-o",   "",     "\xE9", "$(x)", "a b", long_name + "1", long_name + "2"};
  const Strings stems = file_stems(names);
  BOOST_TEST(stems[1] == "main");
  std::set<std::string> seen;
  for (const std::string& stem : stems) {
    BOOST_TEST(seen.insert(lower_case(stem)).second, stem);
    BOOST_TEST((stem.size() < 130 && stem[0] != '.' && stem[0] != '-'), stem);
    BOOST_TEST(stem.find_first_of("/|$( \xE9") == std::string::npos, stem);
  }
}

BOOST_AUTO_TEST_CASE(a_changed_name_does_not_depend_on_its_neighbours) {
  BOOST_TEST(file_stems({"a/b"})[0] == file_stems({"a|b", "a_b", "a/b"})[2]);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(diagnostic_text)

BOOST_AUTO_TEST_CASE(the_caret_lines_up_after_tabs_and_odd_bytes) {
  const Diagnostic fault{Severity::error, "syntax", {7, 10}, "no \x1B"};
  BOOST_TEST(format_diagnostic(fault, "a.ll", Lines("x\n\t\xC3\xA9\x1B bad end\r\n"), false) ==
             "a.ll:2:6: error: no \\1B\n \xC3\xA9\\1B bad end\n      ^~~\n");
}

BOOST_AUTO_TEST_CASE(a_long_line_is_cut_down) {
  const std::string line = std::string(5000, 'a') + "X" + std::string(5000, 'b');
  const Diagnostic fault{Severity::error, "syntax", {5000, 5001}, "here"};
  BOOST_TEST(format_diagnostic(fault, "a.ll", Lines(line), false) ==
             "a.ll:1:5001: error: here\n..." + line.substr(4920, 160) + "...\n" +
                 std::string(83, ' ') + "^\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
