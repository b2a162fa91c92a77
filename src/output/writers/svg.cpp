#include "output/writers/svg.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

#include "output/layout/corners.h"
#include "output/writers/appender.h"
#include "output/writers/markup.h"
#include "output/writers/palette.h"
#include "output/writers/scene.h"

namespace graph {
namespace {

using layout::arrow_size;
using layout::Box;
using layout::Point;

constexpr std::string_view picture_style =
#include "picture.css.inc"
    ;

constexpr Length title_margin = 16;

class SvgWriter {
 public:
  SvgWriter(const Picture& picture, std::string& out)
      : picture_(picture), scene_(picture), out_(out) {}

  void write() {
    write_head();
    for (const Box& loop : scene_.layout().loops) put_rect("loop", loop, 8);
    for (const Picture::Edge& edge : picture_.edges) write_edge(edge);
    for (const NodeId id : picture_.nodes.ids()) write_node(id);
    for (const Scene::Caption& caption : scene_.captions())
      put_text("caption " + caption.css_class, caption.baseline, caption.text);
    put("</svg>\n");
  }

 private:
  [[gnu::always_inline]] void put_part(std::string_view text) { out_.put(text); }

  void put_part(Length number) {
    std::array<char, 20> digits{};
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    out_.put(std::string_view(digits.data(), static_cast<std::size_t>(end - digits.data())));
  }

  void put_part(Point point) { put(point.x, ",", point.y); }
  void put_part(NodeId id) { put("Node", Length{index_of(id)}); }

  template <class... Parts>
  [[gnu::always_inline]] void put(const Parts&... parts) {
    (put_part(parts), ...);
  }

  void put_as_text(std::string_view text) {
    std::string escaped;
    append_as_text(escaped, text);
    put(escaped);
  }

  void put_rect(std::string_view css_class, Box box, Length radius) {
    put("<rect class=\"", css_class, "\" x=\"", box.x, "\" y=\"", box.y, "\" width=\"", box.width,
        "\" height=\"", box.height, "\" rx=\"", radius, "\"/>");
  }

  void open_text(std::string_view css_class, Point baseline) {
    css_class.empty() ? put("<text") : put("<text class=\"", css_class, "\"");
    put(" x=\"", baseline.x, "\" y=\"", baseline.y, "\">");
  }

  void put_text(std::string_view css_class, Point baseline, std::string_view text) {
    open_text(css_class, baseline);
    put_as_text(text);
    put("</text>\n");
  }

  void put_title(std::string_view text) {
    if (text.empty()) return;
    put("<title>");
    put_as_text(text);
    put("</title>");
  }

  /// The classes of marks go on an inner group, since scripts look for exactly `class="block"` and
  /// `class="edge"`.
  void put_in_group(const std::string& classes, std::invocable auto contents) {
    if (!classes.empty()) put("<g class=\"", classes, "\">");
    contents();
    put(classes.empty() ? "</g>\n" : "</g></g>\n");
  }

  /// The titles stand above the layout's origin.
  void write_head() {
    std::vector<std::pair<std::string_view, std::string_view>> rows;
    for (const std::string& title : picture_.titles)
      for (const std::string_view row : rows_of(title))
        rows.emplace_back(&title == picture_.titles.data() ? "title" : "subtitle", row);
    for (const std::string& note : picture_.notes)
      for (const std::string_view row : rows_of(note)) rows.emplace_back("title", row);
    for (const std::string& fault : picture_.faults)
      for (const std::string_view row : rows_of(fault)) rows.emplace_back("fault", row);

    const Length above = height_of_rows(rows.size());
    Box all = {0, -above, scene_.layout().size.width, scene_.layout().size.height + above};
    for (const auto& row : rows)
      all.width = std::max(all.width, text_width(row.second) + 2 * title_margin);
    put(R"(<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve" width=")", all.width,
        "\" height=\"", all.height, "\" viewBox=\"0 ", all.y, " ", all.width, " ", all.height,
        "\">");
    if (!picture_.titles.empty()) put_title(picture_.titles[0]);
    put("\n<style>\n", css_for_marks_in(picture_), picture_style, "</style>\n");
    put_rect("paper", all, 0);
    Length y = all.y + text_inset;
    for (const auto& [css_class, text] : rows)
      put_text(css_class, {title_margin, y += row_height}, text);
  }

  void write_row(const Row& row, const Box& box, Length top) {
    // These two change the text itself, and every other mark is a band behind the text.
    constexpr MarkSet text_marks = {Mark::fault_message, Mark::outside_slice};
    for (const MarkRow& mark : row.line.all_marks().without(text_marks))
      if (!mark.css_class.empty())
        put_rect(mark.css_class, {box.x + 1, top + 3, box.width - 2, row_height}, 0);
    open_text(classes_of(row.line.all_marks().among(text_marks)),
              {box.x + text_inset, top + first_baseline});
    const bool is_plain = is_plain_in_markup(row.text);
    for (const Piece& piece : row.pieces) {
      if (piece.token != nullptr) put("<tspan class=\"", name_of(piece.token->kind), "\">");
      is_plain ? put(piece.text) : put_as_text(piece.text);
      if (piece.token != nullptr) put("</tspan>");
    }
    put("</text>\n");
  }

  void write_node(NodeId id) {
    const Picture::Node& node = picture_.nodes[id];
    const Box& box = scene_.layout().nodes[id];
    put(R"(<g class="block" id=")", id, "\">");
    put_in_group(classes_of(node.marks), [&] {
      put_rect("box", box, 4);
      const std::vector<std::string_view> heading = rows_of(node.heading);
      const Length bar = height_of_rows(heading.size());
      const Length filled = node.lines.empty() ? box.height - 2 : bar - 1;
      if (filled > 0) put_rect("bar", {box.x + 1, box.y + 1, box.width - 2, filled}, 3);
      Length top = box.y;
      for (const std::string_view row : heading)
        put_text("name",
                 {box.x + text_inset, std::exchange(top, top + row_height) + first_baseline}, row);
      top = box.y + bar;
      for_each_row(picture_, node, [&](const Row& row) {
        write_row(row, box, std::exchange(top, top + row_height));
      });
    });
  }

  /// Writes a path and returns its length.
  double put_path_data(const std::vector<Point>& points, Point end) {
    put("M", points[0]);
    double length = 0;
    Point at = points[0];
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
      const auto [in, corner, out, radius] = layout::round_corner(points, i);
      const bool is_clockwise =
          (corner.x - in.x) * (out.y - corner.y) > (corner.y - in.y) * (out.x - corner.x);
      put("L", in, "A", Point{radius, radius}, is_clockwise ? " 0 0 1 " : " 0 0 0 ", out);
      length += static_cast<double>(distance(std::exchange(at, out), in)) +
                static_cast<double>(radius) * std::numbers::pi / 2;
    }
    put("L", end);
    return length + static_cast<double>(distance(at, end));
  }

  void put_line(const Picture::Edge& edge, const std::vector<Point>& points) {
    const Point tip = points.back();
    const Point before = points[points.size() - 2];
    put("<path d=\"");
    const double length = put_path_data(points, toward(tip, before, arrow_size / 2));
    // Dashes that share a track would fill each other's gaps, unless they are in step at its end.
    constexpr double dash_period = 10;
    if (style_of(edge.kind).stroke != Stroke::solid ||
        style_of(picture_.marks_of(edge)).stroke != Stroke::solid)
      put(fmt::format(R"(" stroke-dashoffset="{:.1f})",
                      dash_period - std::fmod(length, dash_period)));
    if (edge.weight) put(fmt::format(R"(" style="stroke-width:{})", scene_.stroke_width(edge)));

    const Point base = toward(tip, before, arrow_size);
    const Point side = {(tip.y - base.y) / 2, (tip.x - base.x) / 2};
    put(R"("/><polygon points=")", tip, " ", Point{base.x - side.x, base.y - side.y}, " ",
        Point{base.x + side.x, base.y + side.y}, "\"/>");
  }

  void write_edge(const Picture::Edge& edge) {
    put(R"(<g class="edge" data-from=")", edge.from, "\" data-to=\"", edge.to, "\">");
    if (!picture_.bare) put_title(scene_.describe(edge));
    put_in_group(scene_.classes_of(edge), [&] { put_line(edge, scene_.route_of(edge).points); });
  }

  const Picture& picture_;
  Scene scene_;
  Appender out_;
};

}  // namespace

void write_svg(const Picture& picture, std::string& out) {
  // A generous guess costs nothing, and spares copying a hundred megabytes as they grow.
  out.reserve(out.size() +
              512 * (picture.nodes.size() + picture.edges.size() + picture.lines.size()));
  SvgWriter(picture, out).write();
}

}  // namespace graph
