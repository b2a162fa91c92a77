#include "output/writers/dot_ports.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "output/writers/captions.h"

namespace graph {

void Ports::assign(std::span<const Picture::Edge> edges) {
  cells_.clear();
  cell_of_edge_.clear();
  const auto needs_cell = [](const Picture::Edge& edge) {
    return edge.position && !(edge.caption.empty() && edge.mark_label.empty());
  };
  if (std::none_of(edges.begin(), edges.end(), needs_cell)) return;
  // Nearly all blocks end in a jump or a branch, whose captions serve as they are.
  const bool may_share = edges.size() > 2 || (edges.size() == 2 && edges[0].to == edges[1].to);
  if (may_share) return group_by_target(edges);
  for (const Picture::Edge& edge : edges) {
    cell_of_edge_.push_back(edge.position ? static_cast<std::uint32_t>(cells_.size())
                                          : Picture::none);
    if (edge.position) cells_.push_back(with_mark_label(edge.caption, edge.mark_label, strings_));
  }
}

void Ports::group_by_target(std::span<const Picture::Edge> edges) {
  std::unordered_map<NodeId, std::uint32_t> cell_of_target;
  std::vector<std::pair<SharedCaption, std::string_view>> captions;  // each with its mark's label
  for (const Picture::Edge& edge : edges) {
    cell_of_edge_.push_back(Picture::none);
    if (!edge.position) continue;
    const auto [entry, is_new] = cell_of_target.emplace(edge.to, captions.size());
    if (is_new) captions.emplace_back(SharedCaption(), edge.mark_label);
    captions[entry->second].first.add(edge);
    cell_of_edge_.back() = entry->second;
  }
  if (captions.size() > most_cells) return make_legend(edges);
  for (const auto& [caption, label] : captions)
    cells_.push_back(with_mark_label(strings_.keep(caption.text()), label, strings_));
}

void Ports::make_legend(std::span<const Picture::Edge> edges) {
  for (const Picture::Edge& edge : edges) {
    if (!edge.position) continue;
    std::string row = fmt::format("edge {}: {}", *edge.position,
                                  with_mark_label(edge.caption, edge.mark_label, strings_));
    std::replace(row.begin(), row.end(), '\n', ' ');
    cells_.push_back(strings_.keep(std::move(row)));
  }
}

}  // namespace graph
