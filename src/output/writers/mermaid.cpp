#include "output/writers/mermaid.h"

#include <fmt/core.h>

#include "output/writers/appender.h"
#include "output/writers/captions.h"
#include "output/writers/palette.h"
#include "output/writers/wrap.h"

namespace graph {
namespace {

/// A character that has no width, and at which no row breaks.
constexpr std::string_view word_joiner = "#8288;";

bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

/// A label passes through Mermaid's own syntax, Markdown and HTML, so only what none of them reads
/// may stand for itself.
bool is_inert(std::string_view text, std::size_t at) {
  const char c = text[at];
  if (is_alphanumeric(c)) return true;
  const bool follows_word = at > 0 && is_alphanumeric(text[at - 1]);
  const bool starts_word = at + 1 < text.size() && is_alphanumeric(text[at + 1]);
  const std::string_view before = text.substr(0, at);
  if (c == ' ') return at > 0 && text[at - 1] != ' ' && !before.ends_with("direction");
  if (c == '%' || c == '@') return !follows_word && starts_word;
  if (c == '.' || c == '_') return follows_word && starts_word && !before.ends_with("www");
  return c == ',' || c == '=' || c == '(' || (c == ')' && !is_number(before));
}

/// Mermaid 10 and 11 look for these after they have decoded the escapes, and make a formula, a line
/// break, a single backslash and an icon of them.
bool starts_late_markup(std::string_view text) {
  return text.starts_with("$$") || text.starts_with("\\n") || text.starts_with("\\\\") ||
         text.starts_with(":fa-");
}

void put_escaped(std::string_view text, Appender& out) {
  std::size_t written = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at < written || is_inert(text, at)) continue;
    const Character character = first_character(text.substr(at));
    out.put(text.substr(written, at - written));
    out.put("#");
    out.put(static_cast<std::uint32_t>(character.code == ' ' ? 0xA0 : character.code));
    out.put(";");
    if (starts_late_markup(text.substr(at))) out.put(word_joiner);
    written = at + character.size;
  }
  out.put(text.substr(written));
}

/// A row of a label, which is printable but not yet escaped.
struct LabelRow {
  std::string text;
  std::size_t width;
  bool is_bold = false;
};

using Label = std::vector<LabelRow>;

/// Adds the text as rows, with `marker` before the first and `indent` before the others.
void add_rows(Label& label, std::string_view text, std::string_view marker = "",
              std::string_view indent = "") {
  wrap(text, [&](std::string_view row, bool is_continuation) {
    std::string shown = printable(row).insert(0, is_continuation ? indent : marker);
    const std::size_t width = width_of(shown);
    label.push_back({std::move(shown), width});
  });
}

/// Mermaid 13 trims even no-break spaces from a row, unless a word joiner
/// stands outside them. The padding is not escaped, since a chart may have only so many characters.
void put_row(const LabelRow& row, std::size_t least_width, Appender& out) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  if (row.is_bold) out.put("<b>");
  if (row.text.starts_with(' ')) out.put(word_joiner);
  put_escaped(row.text, out);
  for (std::size_t column = row.width; column < least_width; ++column) out.put(no_break_space);
  if (row.width < least_width || row.text.ends_with(' ')) out.put(word_joiner);
  if (row.is_bold) out.put("</b>");
}

void append_rows(const Label& label, std::size_t least_width, std::string& spelling) {
  Appender out(spelling);
  for (const LabelRow& row : label) {
    if (&row != label.data()) out.put("<br>");
    put_row(row, least_width, out);
  }
}

std::string spell_centred(const Label& label, std::size_t least_width = 0) {
  std::string spelling;
  append_rows(label, least_width, spelling);
  return spelling;
}

/// Mermaid 13 has no `text-align`, and centres each row. Rows of one width still start together.
std::string spell_left_aligned(const Label& label) {
  std::size_t widest = 0;
  for (const LabelRow& row : label) widest = std::max(widest, row.width);
  return spell_centred(label, widest);
}

std::string label_of(const Picture& picture, const Picture::Node& node) {
  Label label;
  if (!node.heading.empty()) add_rows(label, node.heading);
  for (LabelRow& row : label) row.is_bold = !node.lines.empty();
  for (const Picture::Line& line : picture.lines[node.lines])
    add_rows(label, line.text, signs_of(line), "  ");
  const std::string spelling = spell_left_aligned(label);
  return spelling.empty() ? " " : spelling;
}

/// The style as CSS properties, with a comma before each.
std::string css_of(const Style& style) {
  std::string css;
  if (!style.colour.empty()) css += fmt::format(",stroke:{0},color:{0}", style.colour);
  if (style.stroke != Stroke::solid)
    css += style.stroke == Stroke::dashed ? ",stroke-dasharray:6" : ",stroke-dasharray:2";
  if (style.bold) css += ",stroke-width:3px";
  if (!style.fill.empty()) css += fmt::format(",fill:{}", style.fill);
  return css;
}

/// Mermaid's own titles are YAML, which would need yet another kind of escaping. So the title is a
/// node with no box.
void write_title(const Picture& picture, std::string& out) {
  Label label;
  for (const auto* texts : {&picture.titles, &picture.notes, &picture.faults})
    for (const std::string& text : *texts) add_rows(label, text);
  const std::string spelling = spell_centred(label);
  if (spelling.empty()) return;
  out += fmt::format("  Title[\"{}\"]\n  style Title fill:none,stroke:none{}\n", spelling,
                     picture.faults.empty() ? "" : ",color:red");
  if (!picture.nodes.empty()) out += "  Title ~~~ Node0\n";
}

void write_edge(const Picture& picture, std::size_t index, std::string& out) {
  const Picture::Edge& edge = picture.edges[index];
  StringPool strings;
  const std::string_view caption = with_mark_label(edge.caption, edge.mark_label, strings);
  Label label;
  if (!picture.bare && !caption.empty()) add_rows(label, caption);
  out += fmt::format("  Node{} -->{} Node{}\n", index_of(edge.from),
                     label.empty() ? "" : "|\"" + spell_centred(label) + "\"|", index_of(edge.to));
  std::string css = css_of(style_of(edge, picture));
  if (edge.weight) css += fmt::format(",stroke-width:{}px", stroke_width_for(*edge.weight));
  if (!css.empty()) out += fmt::format("  linkStyle {} {}\n", index, css.substr(1));
}

}  // namespace

void write_mermaid(const Picture& picture, std::string& out) {
  // A node has colours of its own, so that it is legible on a dark page too.
  out += picture.flows_right() ? "flowchart LR\n" : "flowchart TD\n";
  out +=
      "  classDef block "
      "fill:white,color:black,text-align:left,font-family:monospace,white-space:nowrap\n";
  // Mermaid 13 has no `white-space`, and measures text in the chart's font, whatever a node's is.
  out += R"(  %%{init: {"fontFamily": "monospace", "flowchart": {"wrappingWidth": 9999}}}%%)"
         "\n";
  for (const NodeId id : picture.nodes.ids()) {
    const Picture::Node& node = picture.nodes[id];
    out += fmt::format("  Node{}[\"{}\"]:::block\n", index_of(id), label_of(picture, node));
    if (const std::string css = css_of(style_of(node)); !css.empty())
      out += fmt::format("  style Node{} {}\n", index_of(id), css.substr(1));
  }
  for (std::size_t index = 0; index < picture.edges.size(); ++index)
    write_edge(picture, index, out);
  write_title(picture, out);
}

void write_markdown(const Picture& picture, std::string& out) {
  out += "```mermaid\n";
  write_mermaid(picture, out);
  out += "```\n";
}

}  // namespace graph
