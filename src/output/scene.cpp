#include "output/scene.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "output/wrap.h"

namespace graph {
namespace {

constexpr std::string_view continuation = "    ";
constexpr Length caption_font_size = 10;
constexpr Length caption_row_height = 12;

void add_class(std::string& classes, std::string_view name) {
  if (!name.empty()) classes.append(classes.empty() ? "" : " ").append(name);
}

std::string_view class_of(Picture::Look look) {
  constexpr std::array names = {"", "faulty", "missing", "faded", "external", "notional"};
  return names[static_cast<std::size_t>(look)];
}

std::string_view class_of(EdgeKind kind) {
  const bool has_look = kind == EdgeKind::if_true || kind == EdgeKind::if_false ||
                        kind == EdgeKind::unwind || kind == EdgeKind::abnormal;
  return has_look ? name_of(kind) : "";
}

std::string_view class_of(Picture::Cycle cycle) {
  constexpr std::array names = {"", "back", "irreducible"};
  return names[static_cast<std::size_t>(cycle)];
}

/// Cuts `text`, a part of `line`, at the marks. It drops those that end within it.
void add_pieces(std::string_view line, std::string_view text, std::span<const Picture::Mark>& marks,
                std::vector<Piece>& pieces) {
  auto at = static_cast<Offset>(text.data() - line.data());
  const auto end = static_cast<Offset>(at + text.size());
  const auto add = [&](Offset until, const Picture::Mark* mark) {
    if (until > at) pieces.push_back({slice(line, {std::exchange(at, until), until}), mark});
  };
  for (; !marks.empty() && marks[0].span.begin < end; marks = marks.subspan(1)) {
    add(marks[0].span.begin, nullptr);
    add(std::min(marks[0].span.end, end), marks.data());
    if (marks[0].span.end > end) break;
  }
  add(end, nullptr);
}

layout::Size measure(const Picture& picture, const Picture::Node& node) {
  const std::vector<std::string_view> heading = rows_of(node.heading);
  Length width = 0;
  for (const std::string_view row : heading) width = std::max(width, text_width(row));
  std::size_t rows = 0;
  for (const Picture::Line& line : picture.lines[node.lines]) {
    wrap(line.text, [&](std::string_view row, bool is_continuation) {
      width = std::max(width, text_width(row) + (is_continuation ? text_width(continuation) : 0));
      ++rows;
    });
  }
  return {width + 2 * text_inset,
          std::max(height_of_rows(heading.size()) + height_of_rows(rows), height_of_rows(1))};
}

/// A function's call to itself comes first, where it makes the smallest loop.
std::vector<std::size_t> order_of_edges(const Picture& picture) {
  std::vector<std::size_t> order(picture.edges.size());
  std::iota(order.begin(), order.end(), 0);
  if (picture.kind != Picture::Kind::calls) return order;
  auto first = order.begin();
  for (auto each = first; each != order.end(); ++each) {
    const Picture::Edge& edge = picture.edges[*each];
    if (edge.from != picture.edges[*first].from) first = each;
    if (edge.from == edge.to) std::rotate(first, each, each + 1);
  }
  return order;
}

/// The caption of the edges between two nodes, as in "case 1, 2, default".
class SharedCaption {
 public:
  void add(const Picture::Edge& edge, const Picture& picture) {
    constexpr std::size_t full_row = 32;
    look_ = text_.empty() ? class_of(edge.kind) : "";
    if (picture.shows_changes) look_ = name_of(edge.change);
    std::string_view more = picture.bare ? "" : edge.caption_less_cycle();
    if (more.empty()) return;
    const bool is_case = edge.kind == EdgeKind::switch_case;
    if (std::exchange(ends_in_case_, is_case) && is_case) more.remove_prefix(sizeof "case");
    if (!text_.empty()) text_ += text_.size() - row_start_ < full_row ? ", " : ",\n";
    if (text_.ends_with('\n')) row_start_ = text_.size();
    text_ += printable(more);
  }

  [[nodiscard]] layout::Size size() const {
    layout::Size size;
    for (const std::string_view row : rows_of(text_))
      size = {std::max(size.width, text_width(row, caption_font_size)),
              size.height + caption_row_height};
    return size;
  }

  void place(layout::Point corner, std::vector<Scene::Caption>& captions) const {
    layout::Point baseline = {corner.x, corner.y + caption_font_size};
    for (const std::string_view row : rows_of(text_)) {
      captions.push_back({baseline, std::string(row), look_});
      baseline.y += caption_row_height;
    }
  }

 private:
  std::string text_;
  std::string_view look_;
  std::size_t row_start_ = 0;
  bool ends_in_case_ = false;
};

}  // namespace

Length text_width(std::string_view text, Length font_size) {
  // A character of three bytes or more may be a wide one, as those of Chinese are.
  const auto wide =
      std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xE0) == 0xE0; });
  const Length columns = static_cast<Length>(width_of(text)) + wide;
  return (columns * font_size * 603 + 999) / 1000;
}

void for_each_row(const Picture& picture, const Picture::Node& node,
                  const std::function<void(const Row&)>& use) {
  for (const Picture::Line& line : picture.lines[node.lines]) {
    std::span<const Picture::Mark> marks;
    if (line.detail != no_id<DetailId>) marks = picture.marks[picture.details[line.detail].marks];
    wrap(line.text, [&](std::string_view text, bool is_continuation) {
      Row row{line, is_continuation, {}};
      if (is_continuation) row.pieces.push_back({continuation});
      add_pieces(line.text, text, marks, row.pieces);
      use(row);
    });
  }
}

std::vector<std::string_view> rows_of(std::string_view text) {
  std::vector<std::string_view> rows;
  if (!text.empty()) wrap(text, [&](std::string_view row, bool) { rows.push_back(row); });
  return rows;
}

std::string classes_of(const Picture::Node& node) {
  std::string classes(class_of(node.look));
  if (node.in_tangle) add_class(classes, "tangled");
  add_class(classes, name_of(node.change));
  return classes;
}

std::string_view classes_of(const Picture::Line& line) {
  constexpr std::array names = {"", "wrong", "fault", "added", "removed"};
  return names[static_cast<std::size_t>(line.kind)];
}

double Scene::stroke_width(const Picture::Edge& edge) const {
  return std::round(8 + 37 * shares_[way_of(edge)]) / 10;
}

/// Any edge of a cycle could be said to close it, and here it is the one that climbs. Old and new
/// edges together make cycles that neither function has.
Picture::Cycle Scene::cycle_of(const Picture::Edge& edge) const {
  return picture_.kind == Picture::Kind::flow && !picture_.shows_changes ? route_of(edge).cycle
                                                                         : edge.cycle;
}

std::string Scene::classes_of(const Picture::Edge& edge) const {
  if (picture_.nodes[edge.to].look == Picture::Look::missing) return "missing";
  if (edge.change != Change::none) return std::string(name_of(edge.change));
  // Among changes, a true edge's green would pass for added.
  std::string classes(
      picture_.shows_changes && edge.kind == EdgeKind::if_true ? "" : class_of(edge.kind));
  add_class(classes, class_of(cycle_of(edge)));
  if (picture_.nodes[edge.from].look == Picture::Look::faded) add_class(classes, "faded");
  return classes;
}

std::string Scene::describe(const Picture::Edge& edge) const {
  std::string text = printable(edge.caption_less_cycle());
  const Picture::Cycle cycle = cycle_of(edge);
  if (cycle == Picture::Cycle::none) return text;
  text += text.empty() ? "" : ", ";
  return text.append(cycle == edge.cycle ? edge.caption.substr(edge.caption.rfind('\n') + 1)
                                         : class_of(cycle));
}

Scene::Scene(const Picture& picture) : picture_(picture) {
  layout::Outline outline{picture.kind, {}, {}};
  for (const Picture::Node& node : picture.nodes) outline.nodes.add(measure(picture, node));

  std::vector<SharedCaption> shared;
  IdVector<NodeId, std::size_t> latest_way(picture.nodes.size(), SIZE_MAX);
  ways_.resize(picture.edges.size());
  for (const std::size_t index : order_of_edges(picture)) {
    const Picture::Edge& edge = picture.edges[index];
    std::size_t& way = latest_way[edge.to];
    const bool is_removed = edge.change == Change::removed;
    if (way == SIZE_MAX || outline.ways[way].from != edge.from ||
        outline.ways[way].is_removed != is_removed) {
      way = outline.ways.size();
      outline.ways.push_back(
          {edge.from, edge.to, {}, edge.kind == EdgeKind::unwind || is_removed, is_removed});
      shared.emplace_back();
      shares_.push_back(0);
    }
    shares_[way] += std::max(edge.share, 0.0F);
    shared[way].add(edge, picture);
    ways_[index] = way;
  }
  for (std::size_t way = 0; way < shared.size(); ++way)
    outline.ways[way].caption = shared[way].size();

  layout_ = layout::lay_out(std::move(outline));
  for (std::size_t way = 0; way < shared.size(); ++way)
    shared[way].place(layout_.routes[way].caption, captions_);
}

}  // namespace graph
