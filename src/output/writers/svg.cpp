#include "output/writers/svg.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "output/writers/markup.h"
#include "output/writers/palette.h"
#include "output/writers/scene.h"

namespace graph {
namespace {

using layout::Box;
using layout::Point;

constexpr std::string_view picture_style =
#include "picture.css.inc"
    ;

constexpr Length arrow_size = 8;
constexpr Length corner_radius = 6;
constexpr Length title_margin = 16;

Length distance(Point a, Point b) { return std::abs(b.x - a.x) + std::abs(b.y - a.y); }

/// The point at a distance along a horizontal or vertical line.
Point toward(Point from, Point to, Length length) {
  const auto sign = [](Length n) { return n == 0 ? 0 : n / std::abs(n); };
  return {from.x + length * sign(to.x - from.x), from.y + length * sign(to.y - from.y)};
}

class SvgWriter {
 public:
  SvgWriter(const Picture& picture, std::string& out)
      : picture_(picture), scene_(picture), out_(out) {}

  void write() {
    // A generous guess costs nothing, and spares copying a hundred megabytes as they grow.
    out_.reserve(out_.size() +
                 512 * (picture_.nodes.size() + picture_.edges.size() + picture_.lines.size()));
    write_head();
    for (const Box& loop : scene_.layout().loops) put_rect("loop", loop, 8);
    for (const Picture::Edge& edge : picture_.edges) write_edge(edge);
    for (const NodeId id : picture_.nodes.ids()) write_node(id);
    for (const Scene::Caption& caption : scene_.captions())
      put_text(fmt::format("caption {}", caption.css_class), caption.baseline, caption.text);
    out_ += "</svg>\n";
  }

 private:
  template <class... Args>
  void put(fmt::format_string<Args...> format, Args&&... args) {
    out_ += fmt::format(format, std::forward<Args>(args)...);
  }

  void put_rect(std::string_view css_class, Box box, Length radius) {
    put(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}" rx="{}"/>)", css_class, box.x,
        box.y, box.width, box.height, radius);
  }

  void put_text(std::string_view css_class, Point baseline, std::string_view text) {
    put(R"(<text class="{}" x="{}" y="{}">)", css_class, baseline.x, baseline.y);
    append_as_text(out_, text);
    out_ += "</text>\n";
  }

  void put_title(std::string_view text) {
    if (text.empty()) return;
    out_ += "<title>";
    append_as_text(out_, text);
    out_ += "</title>";
  }

  /// The classes of marks go on an inner group, since scripts look for exactly `class="block"` and
  /// `class="edge"`.
  void put_in_group(const std::string& classes, std::invocable auto contents) {
    if (!classes.empty()) put(R"(<g class="{}">)", classes);
    contents();
    out_ += classes.empty() ? "</g>\n" : "</g></g>\n";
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
    put(R"(<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve" width="{0}" height="{1}" )"
        R"(viewBox="0 {2} {0} {1}">)",
        all.width, all.height, all.y);
    if (!picture_.titles.empty()) put_title(picture_.titles[0]);
    put("\n<style>\n{}{}</style>\n", css_for_marks_in(picture_), picture_style);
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
    const std::string look = classes_of(row.line.all_marks().among(text_marks));
    put(R"(<text{} x="{}" y="{}">)", look.empty() ? "" : " class=\"" + look + '"',
        box.x + text_inset, top + first_baseline);
    for (const Piece& piece : row.pieces) {
      if (piece.token != nullptr)
        out_.append("<tspan class=\"").append(name_of(piece.token->kind)).append("\">");
      append_as_text(out_, piece.text);
      if (piece.token != nullptr) out_ += "</tspan>";
    }
    out_ += "</text>\n";
  }

  void write_node(NodeId id) {
    const Picture::Node& node = picture_.nodes[id];
    const Box& box = scene_.layout().nodes[id];
    put(R"(<g class="block" id="Node{}">)", index_of(id));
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

  /// Writes a path and returns its length. Its corners are round, to show which way a line goes on
  /// where it joins a track.
  double put_path_data(const std::vector<Point>& points, Point end) {
    put("M{},{}", points[0].x, points[0].y);
    double length = 0;
    Point at = points[0];
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
      const Point corner = points[i];
      const Length radius = std::min({corner_radius, distance(points[i - 1], corner) / 2,
                                      distance(corner, points[i + 1]) / 2});
      const Point in = toward(corner, points[i - 1], radius);
      const Point out = toward(corner, points[i + 1], radius);
      const bool is_clockwise =
          (corner.x - in.x) * (out.y - corner.y) > (corner.y - in.y) * (out.x - corner.x);
      put("L{0},{1}A{2},{2} 0 0 {3:d} {4},{5}", in.x, in.y, radius, is_clockwise, out.x, out.y);
      length += static_cast<double>(distance(std::exchange(at, out), in)) +
                static_cast<double>(radius) * std::numbers::pi / 2;
    }
    put("L{},{}", end.x, end.y);
    return length + static_cast<double>(distance(at, end));
  }

  void put_line(const Picture::Edge& edge, const std::vector<Point>& points) {
    const Point tip = points.back();
    const Point before = points[points.size() - 2];
    out_ += "<path d=\"";
    const double length = put_path_data(points, toward(tip, before, arrow_size / 2));
    // Dashes that share a track would fill each other's gaps, unless they are in step at its end.
    constexpr double dash_period = 10;
    if (style_of(edge.kind).stroke != Stroke::solid ||
        style_of(picture_.marks_of(edge)).stroke != Stroke::solid)
      put(R"(" stroke-dashoffset="{:.1f})", dash_period - std::fmod(length, dash_period));
    if (edge.weight) put(R"(" style="stroke-width:{})", scene_.stroke_width(edge));

    const Point base = toward(tip, before, arrow_size);
    const Point side = {(tip.y - base.y) / 2, (tip.x - base.x) / 2};
    put(R"("/><polygon points="{},{} {},{} {},{}"/>)", tip.x, tip.y, base.x - side.x,
        base.y - side.y, base.x + side.x, base.y + side.y);
  }

  void write_edge(const Picture::Edge& edge) {
    put(R"(<g class="edge" data-from="Node{}" data-to="Node{}">)", index_of(edge.from),
        index_of(edge.to));
    if (!picture_.bare) put_title(scene_.describe(edge));
    put_in_group(scene_.classes_of(edge), [&] { put_line(edge, scene_.route_of(edge).points); });
  }

  const Picture& picture_;
  Scene scene_;
  std::string& out_;
};

}  // namespace

void write_svg(const Picture& picture, std::string& out) { SvgWriter(picture, out).write(); }

}  // namespace graph
