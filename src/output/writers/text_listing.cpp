// A control-flow graph as a listing.
#include <fmt/core.h>

#include "output/layout/linear_order.h"
#include "output/writers/captions.h"
#include "output/writers/gutter.h"

namespace graph {
namespace {

constexpr std::uint32_t deepest_indent = 12;

/// All the edges from one node to another.
struct Jump {
  NodeId to;
  SharedCaption caption = {};
  MarkSet marks = {};
  double frequency = 0;
  bool needs_words = false;  // the code does not say all that there is to know of it
};

using Jumps = IdVector<NodeId, std::vector<Jump>>;

Jumps merge_edges(const Picture& picture) {
  Jumps jumps(picture.nodes.size());
  IdVector<NodeId, std::pair<NodeId, std::size_t>> latest(picture.nodes.size(), {no_id<NodeId>, 0});
  for (const Picture::Edge& edge : picture.edges) {
    const MarkSet change = edge.marks.among(change_marks);
    std::vector<Jump>& own = jumps[edge.from];
    auto& [from, index] = latest[edge.to];
    if (std::exchange(from, edge.from) != edge.from || own[index].marks != change) {
      index = own.size();
      own.push_back({.to = edge.to, .marks = change});
    }
    Jump& jump = own[index];
    if (!picture.bare || edge.kind == EdgeKind::doubtful) jump.caption.add(edge);
    jump.frequency += edge.frequency;
    jump.needs_words =
        jump.needs_words || !change.empty() || edge.is_annotated || edge.kind == EdgeKind::doubtful;
  }
  return jumps;
}

std::vector<layout::ListedNode> order_nodes(const Picture& picture, const Jumps& jumps) {
  layout::InputGraph input{picture.kind, IdVector<NodeId, layout::Size>(picture.nodes.size()), {}};
  for (const NodeId from : jumps.ids())
    for (const Jump& jump : jumps[from])
      input.edges.push_back({.from = from,
                             .to = jump.to,
                             .is_removed = jump.marks.has(Mark::removed),
                             .frequency = jump.frequency});
  return layout::linear_order(input);
}

/// Before the rows are known, each node counts as two: its heading and its end.
Gutter plan_arrows(const Jumps& jumps, std::span<const layout::ListedNode> order) {
  IdVector<NodeId, Gutter::Arrow> by_target(jumps.size());
  for (std::size_t place = 0; place < order.size(); ++place) {
    by_target[order[place].node].target = 2 * place;
    for (const Jump& jump : jumps[order[place].node])
      by_target[jump.to].sources.push_back(2 * place + 1);
  }
  std::vector<Gutter::Arrow> arrows;
  for (Gutter::Arrow& arrow : by_target)
    if (!arrow.sources.empty()) arrows.push_back(std::move(arrow));
  return Gutter(std::move(arrows));
}

class ListingWriter {
 public:
  ListingWriter(const Picture& picture, const TextPen& pen)
      : picture_(picture),
        pen_(pen),
        jumps_(merge_edges(picture)),
        order_(order_nodes(picture, jumps_)),
        gutter_(plan_arrows(jumps_, order_)),
        places_(picture.nodes.size()),
        sources_(picture.nodes.size()) {
    for (std::size_t place = 0; place < order_.size(); ++place) places_[order_[place].node] = place;
    for (const layout::ListedNode& from : order_)
      for (const Jump& jump : jumps_[from.node])
        if (!is_drawn(jump)) sources_[jump.to].push_back(from.node);
  }

  void write(std::string& out) const {
    for (std::size_t place = 0; place < order_.size(); ++place) {
      const layout::ListedNode& listed = order_[place];
      const std::string indent(2 * std::size_t{std::min(listed.depth, deepest_indent)}, ' ');
      out +=
          gutter_.draw(2 * place, pen_) + indent +
          pen_.heading(picture_, listed.node, picture_.is_list() ? "" : ":", remarks_on(listed)) +
          '\n';
      const std::vector<std::string> rows = rows_of(listed.node);
      const std::string beside = rows.size() > 1 ? gutter_.draw_between(2 * place, pen_) : "";
      for (const std::string& row : rows) {
        out += &row == &rows.back() ? gutter_.draw(2 * place + 1, pen_) : beside;
        out.append(indent).append("  ").append(row) += '\n';
      }
    }
  }

 private:
  [[nodiscard]] bool is_drawn(const Jump& jump) const {
    return gutter_.has_arrow_to(2 * places_[jump.to]);
  }

  [[nodiscard]] std::vector<std::string> remarks_on(const layout::ListedNode& listed) const {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> remarks;
    // The old and the new edges of a difference can make a cycle that neither function has.
    if (listed.is_header && !picture_.shows_changes)
      remarks.push_back(listed.depth == 1 ? "loop" : fmt::format("loop at depth {}", listed.depth));
    const std::vector<NodeId>& sources = sources_[listed.node];
    for (std::size_t i = 0; i < std::min(sources.size(), most_named); ++i)
      remarks.push_back((i == 0 ? "from " : "") + name_in_text(picture_, sources[i]));
    if (sources.size() > most_named)
      remarks.back() += fmt::format(" and {} more", sources.size() - most_named);
    return remarks;
  }

  [[nodiscard]] std::string describe(const Jump& jump) const {
    std::string caption = jump.caption.text();
    std::replace(caption.begin(), caption.end(), '\n', ' ');
    if (!jump.marks.empty())
      caption += (caption.empty() ? "" : ", ") +
                 std::string(jump.marks.has(Mark::added) ? "added" : "removed");
    return pen_.write(
        name_in_text(picture_, jump.to) + (caption.empty() ? "" : " (" + caption + ")"),
        jump.marks);
  }

  /// The node's code, and then a row that names its successors, unless the code and the arrows do.
  [[nodiscard]] std::vector<std::string> rows_of(NodeId id) const {
    constexpr std::size_t jumps_in_row = 4;
    std::vector<std::string> rows = pen_.code(picture_, id);
    const std::vector<Jump>& jumps = jumps_[id];
    const IdRange<LineId> lines = picture_.nodes[id].lines;
    const bool ends_in_code =
        !lines.empty() && picture_.lines[lines.back()].kind == Picture::Line::Kind::code;
    if (ends_in_code && std::none_of(jumps.begin(), jumps.end(), [&](const Jump& jump) {
          return jump.needs_words || !is_drawn(jump);
        }))
      return rows;
    for (std::size_t i = 0; i < jumps.size(); ++i) {
      if (i % jumps_in_row == 0) rows.emplace_back(pen_.glyph("→ ", "-> "));
      rows.back() += (i % jumps_in_row == 0 ? "" : ", ") + describe(jumps[i]);
    }
    return rows;
  }

  const Picture& picture_;
  const TextPen& pen_;
  Jumps jumps_;
  std::vector<layout::ListedNode> order_;
  Gutter gutter_;
  IdVector<NodeId, std::size_t> places_;
  IdVector<NodeId, std::vector<NodeId>> sources_;  // of the jumps that have no arrow
};

}  // namespace

void write_listing(const Picture& picture, const TextPen& pen, std::string& out) {
  ListingWriter(picture, pen).write(out);
}

}  // namespace graph
