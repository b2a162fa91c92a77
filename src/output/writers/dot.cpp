#include "output/writers/dot.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "output/writers/appender.h"
#include "output/writers/captions.h"
#include "output/writers/dot_placement.h"
#include "output/writers/dot_ports.h"
#include "output/writers/markup.h"
#include "output/writers/palette.h"
#include "output/writers/wrap.h"
#include "support/byte_search.h"
#include "support/take_while.h"

namespace graph {
namespace {

/// A record's label is parsed twice, first into fields and then as a string.
enum class Context : std::uint8_t { string, record };

// These tests run on every byte of the output, sixteen at a time, so each comparison counts.
// Setting one bit lets a comparison find two characters.

/// Finds `"`, `&` and `\`, and the bytes that may be unprintable.
constexpr auto is_special_in_string = [](auto c, auto) {
  return (in_range(c, ' ', '~') == 0) | ((c | ('"' ^ '&')) == '&') | (c == '\\');
};

/// Also finds `<`, `>`, `{`, `|` and `}`. A record drops a space that follows another, or that
/// starts a field, so this finds those too.
constexpr auto is_special_in_record = [](auto c, auto before) {
  return ((in_range(c, ' ', 'z') == 0) & (c != '~')) | ((c | ('"' ^ '&')) == '&') | (c == '\\') |
         ((c | ('<' ^ '>')) == '>') | ((c == ' ') & (before == ' '));
};

/// The size of the text before the first byte that may need an escape.
template <Context context>
std::size_t plain_prefix(std::string_view text) {
  if (context == Context::string) return find_byte(text, is_special_in_string);
  // Names and captions are shorter than a vector, and for single bytes a table is quicker.
  static constexpr auto is_special = [] {
    std::array<bool, 256> table{};
    for (std::size_t c = 0; c < table.size(); ++c)
      table[c] = is_special_in_record(static_cast<unsigned char>(c), 'x') != 0;
    return table;
  }();
  if (text.size() > block_size) return find_byte(text, is_special_in_record);
  std::size_t size = 0;
  for (char before = ' '; size < text.size(); before = text[size++])
    if (is_special[static_cast<unsigned char>(text[size])] || (text[size] == ' ' && before == ' '))
      break;
  return size;
}

/// Whether a text can go into a record as it is, in one row.
bool is_plain_row(std::string_view text) {
  if (text.size() <= block_size) return plain_prefix<Context::record>(text) == text.size();
  return text.size() <= wrap_width && !holds_byte(text, is_special_in_record);
}

class DotWriter {
 public:
  DotWriter(const Picture& picture, std::string& out, const DotPlacement* placement = nullptr)
      : picture_(picture), placement_(placement), out_(out) {}

  void write() {
    put("digraph {\n");
    write_defaults();
    std::span<const Picture::Edge> rest = picture_.edges;
    for (const NodeId node : picture_.nodes.ids()) {
      const auto edges =
          take_while(rest, [&](const Picture::Edge& edge) { return edge.from == node; });
      if (!picture_.bare && placement_ == nullptr) ports_.assign(edges);
      write_node(node);
      for (std::size_t i = 0; i < edges.size(); ++i) write_edge(edges[i], ports_.cell_of(i));
    }
    put("}\n");
  }

 private:
  template <class... Parts>
  [[gnu::always_inline]] void put(const Parts&... parts) {
    (out_.put(parts), ...);
  }

  /// Writes the first character, which may need an escape, and returns its size.
  std::size_t put_special(std::string_view text, Context context) {
    const char c = text[0];
    const std::size_t size = c >= ' ' && c <= '~' ? 1 : printable_size(text);
    if (size == 0)
      put("\\\\", hex_byte(c));
    else if (c == '&')
      put("&amp;");  // Graphviz decodes entities.
    else if (size == 1 && (context == Context::record || c == '"' || c == '\\'))
      put("\\", text.substr(0, 1));
    else
      put(text.substr(0, size));
    return std::max<std::size_t>(size, 1);
  }

  template <Context context>
  void put_escaped(std::string_view text) {
    while (!text.empty()) {
      const std::size_t plain = plain_prefix<context>(text);
      put(text.substr(0, plain));
      text.remove_prefix(plain);
      if (!text.empty()) text.remove_prefix(put_special(text, context));
    }
  }

  /// Writes centred rows, as for a title or a name.
  template <Context context>
  void put_centred(std::string_view text) {
    if (context == Context::record && is_plain_row(text)) return put(text);
    wrap(text, [&](std::string_view row, bool is_continuation) {
      if (is_continuation) put("\\n");
      put_escaped<context>(row);
    });
  }

  void put_left_aligned(std::string_view text) {
    if (is_plain_row(text)) return put(text, "\\l");
    wrap(text, [&](std::string_view row, bool is_continuation) {
      if (is_continuation) put(R"(\ \ \ \ )");
      put_escaped<Context::record>(row);
      put("\\l");
    });
  }

  void put_signs(const Picture::Line& line) {
    for (const MarkRow& row : line.all_marks()) {
      if (row.sign.empty()) continue;
      put_escaped<Context::record>(row.sign);
      put("\\ ");
    }
  }

  /// The nodes of a list all have the first rank, so this stacks them in a column.
  [[nodiscard]] bool flows_right() const { return picture_.flows_right() || picture_.is_list(); }

  void write_defaults() {
    if (flows_right()) put("  rankdir=LR\n");
    if (picture_.bare && picture_.faults.empty() && picture_.notes.empty()) return;
    put("  graph [nodesep=0.5,labelloc=t,fontname=Helvetica,label=\"");
    std::string_view separator;
    for (const auto* texts : {&picture_.titles, &picture_.notes, &picture_.faults}) {
      for (const std::string& text : *texts) {
        put(std::exchange(separator, "\\n"));
        put_centred<Context::string>(text);
      }
    }
    put(picture_.faults.empty() ? "\"]\n" : "\",fontcolor=red]\n");
    if (!picture_.bare)
      put("  node [fontname=Courier,fontsize=10]\n  edge [fontname=Helvetica,fontsize=9]\n");
  }

  void put_cells() {
    if (ports_.is_legend()) {
      put("|");
      for (const std::string_view row : ports_.cells()) put_left_aligned(row);
      return;
    }
    std::uint32_t cell = 0;
    for (const std::string_view caption : ports_.cells()) {
      put(cell == 0 ? "|{<s" : "|<s", cell, ">");
      put_centred<Context::record>(caption);
      ++cell;
    }
    if (cell > 0) put("}");
  }

  void put_label(const Picture::Node& node) {
    // Braces stack the fields from top to bottom. Where the flow runs right, they already are.
    const bool has_braces = !flows_right() && !(node.lines.empty() && ports_.cells().empty());
    if (has_braces) put("{");
    put_centred<Context::record>(node.heading);
    if (!node.heading.empty() && !node.lines.empty()) put(":\\l|");
    const std::span<const Picture::Line> lines = picture_.lines[node.lines];
    for (const Picture::Line& line : lines) {
      put_signs(line);
      // Graphviz drops even escaped spaces at the start of a field.
      const bool starts_blank = &line == lines.data() && line.text.starts_with(' ');
      if (starts_blank) put("&#160;");
      put_left_aligned(line.text.substr(starts_blank ? 1 : 0));
    }
    put_cells();
    if (has_braces) put("}");
  }

  void put_coloured_row(std::string_view row, std::string_view colour,
                        std::string_view side = "left") {
    put("<font color=\"", colour, "\">");
    for (; row.starts_with(' '); row.remove_prefix(1))
      put("&#160;");  // Graphviz would drop plain spaces here.
    std::string text;
    append_as_text(text, printable(row));
    for (const char c : text) c == '\\' ? put("\\\\") : put(std::string_view(&c, 1));
    put(" </font><br align=\"", side, "\"/>\n");
  }

  void put_coloured_cells() {
    std::uint32_t cell = 0;
    for (const std::string_view caption : ports_.cells()) {
      if (ports_.is_legend()) {
        put_coloured_row(caption, "black");
        continue;
      }
      put(cell == 0 ? "</td></tr><hr/><tr>" : "</td><vr/>", "<td port=\"s", cell, "\">");
      wrap(caption, [&](std::string_view row, bool) { put_coloured_row(row, "black", "center"); });
      ++cell;
    }
  }

  /// Even a block that is added or removed can hold a row that is neither.
  [[nodiscard]] bool has_several_colours(const Picture::Node& node) const {
    if (node.lines.empty() || !(picture_.shows_changes || picture_.fades_lines)) return false;
    return node.marks.has(Mark::changed) ||
           std::ranges::any_of(picture_.lines[node.lines], [](const Picture::Line& line) {
             return !line.marks.among(form_marks).empty() || line.marks.has(Mark::outside_slice);
           });
  }

  /// A record has one colour, so a block with changed or faded lines takes Graphviz's HTML-like
  /// form.
  void put_coloured_label(const Picture::Node& node) {
    const auto columns = static_cast<std::uint32_t>(
        std::clamp<std::size_t>(ports_.cells().size(), 1, Ports::most_cells));
    put(R"( [shape=box,margin=0,label=<<table border="0" cellspacing="0" cellpadding="4">)",
        R"(<tr><td align="left" colspan=")", columns, "\">");
    wrap(node.heading + ":", [&](std::string_view row, bool) { put_coloured_row(row, "black"); });
    for (const Picture::Line& line : picture_.lines[node.lines]) {
      const MarkSet change = line.all_marks().among(change_marks);
      const std::string_view colour = style_of(change.empty() ? line.all_marks() : change).colour;
      wrap(signs_of(line).append(line.text), [&](std::string_view row, bool is_continuation) {
        if (is_continuation) put("&#160;&#160;&#160;&#160;");
        put_coloured_row(row, colour.empty() ? "black" : colour);
      });
    }
    put_coloured_cells();
    put("</td></tr></table>>");
  }

  void write_node(NodeId id) {
    const Picture::Node& node = picture_.nodes[id];
    put("  Node", index_of(id));
    if (has_several_colours(node)) {
      put_coloured_label(node);
    } else {
      put(" [shape=record,label=\"");
      put_label(node);
      put("\"");
    }
    if (!node.marks.empty()) put_style(style_of(node));
    if (placement_ != nullptr) put(placement_->nodes[id]);
    put("]\n");
  }

  void put_style(const Style& style) {
    if (!style.colour.empty()) put(",color=", style.colour, ",fontcolor=", style.colour);
    if (!style.fill.empty())
      put(",style=filled,fillcolor=\"", style.fill, "\"");
    else if (style.stroke != Stroke::solid)
      put(style.stroke == Stroke::dashed ? ",style=dashed" : ",style=dotted");
    if (style.bold) put(",penwidth=2");
  }

  /// A lone cell needs no port. Graphviz draws a self-loop from a port straight through its node,
  /// unless both ends are on the same side, and only the two outer cells touch a side. The many
  /// edges of a switch would run along each other unless they left downward.
  void put_port(const Picture::Edge& edge, std::uint32_t cell) {
    const std::size_t cells = ports_.cells().size();
    if (cells == 1) return;
    if (edge.from != edge.to) return put(",tailport=\"s", cell, cells > 2 ? ":s\"" : "\"");
    const std::string_view side = cell == 0 ? "w" : "e";
    if (cell == 0 || cell + 1 == cells) put(",tailport=\"s", cell, ":", side, "\",headport=", side);
  }

  void write_edge(const Picture::Edge& edge, std::uint32_t cell) {
    put("  Node", index_of(edge.from), " -> Node", index_of(edge.to), " [label=");
    if (placement_ != nullptr) {
      put("\"");
      put_centred<Context::string>(placement_->of(edge, picture_).caption);
      put("\"", placement_->of(edge, picture_).attributes);
    } else if (edge.position) {
      put(*edge.position);
    } else {
      put("\"");
      StringPool strings;
      if (!picture_.bare)
        put_centred<Context::string>(with_mark_label(edge.caption, edge.mark_label, strings));
      put("\"");
    }
    if (cell != Picture::none) put_port(edge, cell);
    put_style(style_of(edge, picture_));
    if (edge.weight) put(",penwidth=", fmt::format("{}", stroke_width_for(*edge.weight)));
    // Graphviz keeps a heavy edge short and straight.
    if (edge.frequency > 0 && edge.weight > 0.5F) put(",weight=10");
    put("];\n");
  }

  const Picture& picture_;
  const DotPlacement* placement_;
  Appender out_;
  Ports ports_;  // of the node that is being written
};

}  // namespace

void write_dot(const Picture& picture, std::string& out) { DotWriter(picture, out).write(); }

void write_placed_dot(const Picture& picture, const DotPlacement& placement, std::string& out) {
  DotWriter(picture, out, &placement).write();
}

}  // namespace graph
