#include "output/writers/scene.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "output/writers/shared_caption.h"

namespace graph {
namespace {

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
                        kind == EdgeKind::unwind || kind == EdgeKind::abnormal ||
                        kind == EdgeKind::doubtful;
  return has_look ? name_of(kind) : "";
}

std::string_view class_of(Picture::Cycle cycle) {
  constexpr std::array names = {"", "back", "irreducible"};
  return names[static_cast<std::size_t>(cycle)];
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

/// The caption of one way of the layout, with its look.
class WayCaption {
 public:
  void add(const Picture::Edge& edge, const Picture& picture) {
    look_ = caption_.text().empty() ? class_of(edge.kind) : "";
    if (picture.shows_changes) look_ = name_of(edge.change);
    if (!picture.bare) caption_.add(edge);
  }

  [[nodiscard]] layout::Size size() const {
    layout::Size size;
    for (const std::string_view row : rows_of(caption_.text()))
      size = {std::max(size.width, text_width(row, caption_font_size)),
              size.height + caption_row_height};
    return size;
  }

  void place(layout::Point corner, std::vector<Scene::Caption>& captions) const {
    layout::Point baseline = {corner.x, corner.y + caption_font_size};
    for (const std::string_view row : rows_of(caption_.text())) {
      captions.push_back({baseline, std::string(row), look_});
      baseline.y += caption_row_height;
    }
  }

 private:
  SharedCaption caption_;
  std::string_view look_;
};

}  // namespace

std::string classes_of(const Picture::Node& node) {
  std::string classes(class_of(node.look));
  if (node.is_irreducible) add_class(classes, "tangled");
  add_class(classes, name_of(node.change));
  return classes;
}

std::string_view classes_of(const Picture::Line& line) {
  constexpr std::array names = {"", "wrong", "fault", "added", "removed", "doubt"};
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
  return text.append(cycle == edge.cycle ? edge.caption_of_cycle() : class_of(cycle));
}

Scene::Scene(const Picture& picture) : picture_(picture) {
  layout::Outline outline{picture.kind, {}, {}};
  for (const Picture::Node& node : picture.nodes) outline.nodes.add(measure(picture, node));

  std::vector<WayCaption> shared;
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
