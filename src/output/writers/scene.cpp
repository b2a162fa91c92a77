#include "output/writers/scene.h"

#include <algorithm>
#include <numeric>

#include "output/writers/captions.h"
#include "output/writers/palette.h"

namespace graph {
namespace {

constexpr Length caption_font_size = 10;
constexpr Length caption_row_height = 12;

/// The separator is left out if either text is empty.
std::string join(std::string_view first, std::string_view separator, std::string_view second) {
  return std::string(first).append(first.empty() || second.empty() ? "" : separator).append(second);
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

/// The caption of the edges that share one route, with its CSS class.
class MergedCaption {
 public:
  void add(const Picture::Edge& edge, const Picture& picture) {
    css_class_ = caption_.text().empty() ? class_of(edge.kind) : "";
    if (picture.shows_changes) css_class_ = classes_of(edge.marks.among(change_marks));
    if (!picture.bare) caption_.add(edge);
  }

  [[nodiscard]] layout::Size size() const {
    layout::Size size;
    for (const std::string_view row : rows_of(caption_.text()))
      size = {std::max(size.width, text_width(row, caption_font_size)),
              size.height + caption_row_height};
    return size;
  }

  [[nodiscard]] Scene::WholeCaption whole_at(layout::Point corner) const {
    const layout::Size room = size();
    return {caption_.text(), {corner.x, corner.y, room.width, room.height}};
  }

  void place(layout::Point corner, std::vector<Scene::Caption>& captions) const {
    layout::Point baseline = {corner.x, corner.y + caption_font_size};
    for (const std::string_view row : rows_of(caption_.text())) {
      captions.push_back({baseline, std::string(row), css_class_});
      baseline.y += caption_row_height;
    }
  }

 private:
  SharedCaption caption_;
  std::string css_class_;
};

}  // namespace

double Scene::stroke_width(const Picture::Edge& edge) const {
  return stroke_width_for(weights_[route_index(edge)]);
}

/// Any edge of a cycle could be said to close it, and the layout chooses the one that climbs. That
/// does not serve for a difference, where old and new edges make cycles that neither function has.
MarkSet Scene::cycle_of(const Picture::Edge& edge) const {
  const bool layout_chooses = picture_.kind == Picture::Kind::flow && !picture_.shows_changes;
  return layout_chooses ? route_of(edge).cycle : edge.marks.among(cycle_marks);
}

std::string Scene::classes_of(const Picture::Edge& edge) const {
  MarkSet marks = picture_.marks_of(edge).without(cycle_marks);
  if (!marks.among(marks_that_hide_kind).empty()) return graph::classes_of(marks);
  marks.add(cycle_of(edge));
  // Among changes, the green of a true edge would be taken to mean "added".
  const bool hides_kind = picture_.shows_changes && edge.kind == EdgeKind::if_true;
  return join(hides_kind ? "" : class_of(edge.kind), " ", graph::classes_of(marks));
}

std::string Scene::describe(const Picture::Edge& edge) const {
  const MarkSet cycle = cycle_of(edge);
  const bool label_holds = cycle == edge.marks.among(cycle_marks);
  return join(printable(edge.caption), ", ",
              label_holds ? std::string(edge.mark_label) : graph::classes_of(cycle));
}

Scene::Scene(const Picture& picture) : picture_(picture) {
  layout::InputGraph input{picture.kind, {}, {}};
  for (const Picture::Node& node : picture.nodes) input.nodes.add(measure(picture, node));

  std::vector<MergedCaption> shared;
  IdVector<NodeId, std::size_t> latest_route(picture.nodes.size(), SIZE_MAX);
  route_indices_.resize(picture.edges.size());
  for (const std::size_t index : order_of_edges(picture)) {
    const Picture::Edge& edge = picture.edges[index];
    std::size_t& route = latest_route[edge.to];
    const bool is_removed = edge.marks.has(Mark::removed);
    if (route == SIZE_MAX || input.edges[route].from != edge.from ||
        input.edges[route].is_removed != is_removed) {
      route = input.edges.size();
      input.edges.push_back(
          {edge.from, edge.to, {}, edge.kind == EdgeKind::unwind || is_removed, is_removed});
      shared.emplace_back();
      weights_.push_back(0);
    }
    weights_[route] += edge.weight.value_or(0);
    input.edges[route].frequency += edge.frequency;
    shared[route].add(edge, picture);
    route_indices_[index] = route;
  }
  for (std::size_t route = 0; route < shared.size(); ++route)
    input.edges[route].caption = shared[route].size();

  layout_ = picture.is_list() ? layout::lay_out_as_list(input) : layout::lay_out(std::move(input));
  for (std::size_t route = 0; route < shared.size(); ++route) {
    shared[route].place(layout_.routes[route].caption, captions_);
    whole_captions_.push_back(shared[route].whole_at(layout_.routes[route].caption));
  }
}

}  // namespace graph
