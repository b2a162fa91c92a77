#include "output/mermaid.h"

#include <fmt/core.h>

#include "output/palette.h"
#include "output/wrap.h"

namespace graph {
namespace {

bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

/// A label passes through Mermaid's own syntax, Markdown and HTML, so only what none of them reads
/// may stand for itself.
bool is_inert(std::string_view text, std::size_t at) {
  const char c = text[at];
  const bool follows_word = at > 0 && is_alphanumeric(text[at - 1]);
  const bool starts_word = at + 1 < text.size() && is_alphanumeric(text[at + 1]);
  const std::string_view before = text.substr(0, at);
  if (c == ' ') return at > 0 && text[at - 1] != ' ' && !before.ends_with("direction");
  if (c == '%' || c == '@') return !follows_word && starts_word;
  if (c == '.' || c == '_') return follows_word && starts_word && !before.ends_with("www");
  return is_alphanumeric(c) || c == ',' || c == '=' || c == '(' || (c == ')' && !is_number(before));
}

std::string escaped(std::string_view raw) {
  const std::string text = printable(raw);
  std::string safe;
  for (std::size_t at = 0; at < text.size();) {
    const Character character = first_character(std::string_view(text).substr(at));
    const auto code = static_cast<std::uint32_t>(character.code == ' ' ? 0xA0 : character.code);
    safe += is_inert(text, at) ? std::string{text[at]} : fmt::format("#{};", code);
    at += character.size;
  }
  return safe;
}

/// Adds the text as rows of a label, with `marker` before the first and `indent` before the others.
void add_rows(std::string& label, std::string_view text, std::string_view marker = "",
              std::string_view indent = "") {
  wrap(text, [&](std::string_view row, bool is_continuation) {
    if (!label.empty()) label += "<br>";
    label += escaped(std::string(is_continuation ? indent : marker) + std::string(row));
  });
}

std::string label_of(const Picture& picture, const Picture::Node& node) {
  std::string label;
  if (!node.heading.empty()) {
    add_rows(label, node.heading);
    if (!node.lines.empty()) label = "<b>" + label + "</b>";
  }
  for (const Picture::Line& line : picture.lines[node.lines])
    add_rows(label, line.text, line.kind == Picture::Line::Kind::faulty_code ? ">> " : "", "  ");
  return label.empty() ? " " : label;
}

/// Properties with a comma before each.
std::string css_of(const Style& style) {
  std::string css;
  if (!style.colour.empty()) css += fmt::format(",stroke:{0},color:{0}", style.colour);
  if (style.stroke != Stroke::solid)
    css += style.stroke == Stroke::dashed ? ",stroke-dasharray:6" : ",stroke-dasharray:2";
  if (style.bold) css += ",stroke-width:3px";
  if (!style.fill.empty()) css += fmt::format(",fill:{}", style.fill);
  return css;
}

/// Mermaid's own titles are YAML, a fourth syntax to keep text from; a node with no box needs none.
void write_title(const Picture& picture, std::string& out) {
  std::string label;
  for (const auto* texts : {&picture.titles, &picture.remarks, &picture.faults})
    for (const std::string& text : *texts) add_rows(label, text);
  if (label.empty()) return;
  out += fmt::format("  Title[\"{}\"]\n  style Title fill:none,stroke:none{}\n", label,
                     picture.faults.empty() ? "" : ",color:red");
  if (!picture.nodes.empty()) out += "  Title ~~~ Node0\n";
}

}  // namespace

void write_mermaid(const Picture& picture, std::string& out) {
  // A node has colours of its own, so that it is legible on a dark page too.
  out += picture.flows_right() ? "flowchart LR\n" : "flowchart TD\n";
  out +=
      "  classDef block "
      "fill:white,color:black,text-align:left,font-family:monospace,white-space:nowrap\n";
  for (const NodeId id : picture.nodes.ids()) {
    const Picture::Node& node = picture.nodes[id];
    out += fmt::format("  Node{}[\"{}\"]:::block\n", index_of(id), label_of(picture, node));
    if (const std::string css = css_of(style_of(node)); !css.empty())
      out += fmt::format("  style Node{} {}\n", index_of(id), css.substr(1));
  }
  for (std::size_t index = 0; index < picture.edges.size(); ++index) {
    const Picture::Edge& edge = picture.edges[index];
    std::string label;
    if (!picture.bare && !edge.caption.empty()) add_rows(label, edge.caption);
    out += fmt::format("  Node{} -->{} Node{}\n", index_of(edge.from),
                       label.empty() ? "" : "|\"" + label + "\"|", index_of(edge.to));
    if (const std::string css = css_of(style_of(edge, picture)); !css.empty())
      out += fmt::format("  linkStyle {} {}\n", index, css.substr(1));
  }
  write_title(picture, out);
}

void write_markdown(const Picture& picture, std::string& out) {
  out += "```mermaid\n";
  write_mermaid(picture, out);
  out += "```\n";
}

}  // namespace graph
