#include "output/writers/text.h"

#include <fmt/core.h>

#include "output/writers/text_rows.h"

namespace graph {
namespace {

struct TerminalLook {
  Mark mark;
  std::string_view code;
  std::string_view remark = {};  // says the same after a node's name, for a text with no colour
};

/// The first row that applies gives the colour.
constexpr auto terminal_looks = std::to_array<TerminalLook>({
    {Mark::faulty, "1;31", "faulty"},
    {Mark::faulty_code, "31"},
    {Mark::fault_message, "1;31"},
    {Mark::missing, "31"},
    {Mark::added, "32", "added"},
    {Mark::removed, "31"},
    {Mark::changed, "33", "changed"},
    {Mark::old_form, "2"},
    {Mark::new_form, "35"},
    {Mark::doubt, "33"},
    {Mark::unreachable, "2", "unreachable"},
    {Mark::outside_slice, "2", "outside the slice"},
    {Mark::maybe_sliced, "33"},
    {Mark::irreducible_region, "", "irreducible"},
    {Mark::external, "2"},
    {Mark::synthetic, "2"},
    {Mark::source, "36"},
    {Mark::comment, "2"},
});

/// From 0 to 5.
unsigned heat_level(MarkSet marks) {
  for (unsigned level = 5; level > 0; --level)
    if (marks.has(mark_at_level(Mark::heat_1, 5, level))) return level;
  return 0;
}

std::string_view colour_of(MarkSet marks) {
  for (const TerminalLook& look : terminal_looks)
    if (marks.has(look.mark) && !look.code.empty()) return look.code;
  return "";
}

std::string count_nodes(const Picture& picture) {
  const auto is_real = [](const Picture::Node& node) {
    return node.marks.among({Mark::missing, Mark::synthetic, Mark::removed}).empty();
  };
  const auto count =
      static_cast<std::size_t>(std::count_if(picture.nodes.begin(), picture.nodes.end(), is_real));
  if (picture.is_list()) return counted(picture.nodes.size(), "change");
  return counted(count, picture.kind == Picture::Kind::calls ? "function" : "block");
}

}  // namespace

std::string TextPen::paint(std::string_view text, std::string_view code) const {
  if (!style_.has_colour || code.empty()) return std::string(text);
  return fmt::format("\033[{}m{}\033[0m", code, text);
}

std::string TextPen::write(std::string_view text, MarkSet marks) const {
  std::string shown = printable(text);
  if (!style_.has_unicode &&
      std::any_of(shown.begin(), shown.end(), [](char c) { return c & 0x80; })) {
    std::string ascii;
    for (const char c : shown) ascii += (c & 0x80) != 0 ? '\\' + hex_byte(c) : std::string{c};
    shown = std::move(ascii);
  }
  return paint(shown, colour_of(marks));
}

std::string name_in_text(const Picture& picture, NodeId id) {
  std::string name = picture.nodes[id].heading;
  std::replace(name.begin(), name.end(), '\n', ' ');
  return name.empty() ? fmt::format("Node{}", index_of(id)) : name;
}

std::string TextPen::heading(const Picture& picture, NodeId id, std::string_view suffix,
                             std::vector<std::string> remarks) const {
  const MarkSet marks = picture.nodes[id].marks;
  for (const TerminalLook& look : terminal_looks)
    if (marks.has(look.mark) && !look.remark.empty()) remarks.emplace_back(look.remark);
  for (const Picture::Line& line : picture.lines[picture.nodes[id].lines])
    if (line.marks.has(Mark::runs)) remarks.emplace_back(line.text);
  const std::string_view colour = colour_of(marks);
  std::string row =
      paint(write(name_in_text(picture, id)).append(suffix), colour.empty() ? "1" : colour);
  for (const std::string& remark : remarks)
    row += (&remark == remarks.data() ? "  (" : ", ") + write(remark);
  if (!remarks.empty()) row += ')';
  std::string bar;
  for (unsigned level = heat_level(marks); level > 0; --level) bar += glyph("█", "#");
  return bar.empty() ? row : row + "  " + paint(bar, "38;5;208");
}

std::vector<std::string> TextPen::code(const Picture& picture, NodeId id) const {
  std::vector<std::string> rows;
  for (const Picture::Line& line : picture.lines[picture.nodes[id].lines]) {
    const MarkSet marks = line.all_marks();
    if (marks.has(Mark::runs)) continue;  // The heading says it.
    std::string start;
    for (const MarkRow& mark : marks)
      if (!mark.sign.empty())
        start.append(heat_level({mark.mark}) > 0 ? glyph(mark.sign, "#") : mark.sign) += ' ';
    for (std::string_view rest = line.text; !rest.empty(); start = "    ")
      rows.push_back(paint(start + write(take_line(rest).text), colour_of(marks)));
  }
  return rows;
}

void write_text(const Picture& picture, TextStyle style, std::string& out) {
  const TextPen pen(style);
  const std::string title = picture.titles.empty() ? "" : pen.write(picture.titles[0]) + ": ";
  out += pen.paint(fmt::format("== {}{} ==", title, count_nodes(picture)), "1") + '\n';
  for (std::size_t i = 1; i < picture.titles.size(); ++i)
    out += pen.write(picture.titles[i], {Mark::comment}) + '\n';
  for (const std::string& note : picture.notes) out += pen.write(note, {Mark::doubt}) + '\n';
  for (const std::string& fault : picture.faults)
    out += pen.write(fault, {Mark::fault_message}) + '\n';
  picture.kind == Picture::Kind::flow ? write_listing(picture, pen, out)
                                      : write_tree(picture, pen, out);
  out += '\n';
}

}  // namespace graph
