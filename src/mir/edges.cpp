#include "mir/edges.h"

#include <algorithm>
#include <unordered_set>

namespace graph::mir {
namespace {

/// llc leaves out the list only where it is empty, but a person may leave it out anywhere. A file
/// of llc's that has been edited gives itself away by a block that goes on and has no list.
bool lists_every_edge(const IdVector<BlockId, BlockExits>& blocks, Form form) {
  if (form != Form::full_yaml) return form == Form::dump;
  const auto is_unlisted = [&](const BlockExits& block) {
    const bool goes_on = block.falls_through == FallsThrough::yes && &block != &blocks.back();
    return !block.has_list && (!block.named.empty() || goes_on);
  };
  const auto lacks_weights = [](const BlockExits& block) {
    return std::ranges::any_of(block.listed,
                               [](auto& edge) { return edge.share == unknown_share; });
  };
  return std::ranges::none_of(blocks, is_unlisted) && std::ranges::none_of(blocks, lacks_weights) &&
         std::ranges::any_of(blocks, &BlockExits::has_list);
}

/// As in LLVM, the weights of a list need not add up to one.
std::vector<Successor> with_shares(std::vector<Successor> edges) {
  double sum = 0;
  for (const Successor& edge : edges) sum += std::max(edge.share, 0.0F);
  for (Successor& edge : edges)
    edge.share = sum == 0 || edges.size() == 1
                     ? unknown_share
                     : static_cast<float>(std::max(edge.share, 0.0F) / sum);
  return edges;
}

/// LLVM takes the blocks that the instructions name, and the next one unless the last is a barrier.
std::vector<Successor> infer_successors(const BlockExits& block, const Block* next) {
  std::vector<Successor> edges;
  std::unordered_set<Name> seen;
  for (const Mention& target : block.named)
    if (seen.insert(target.name).second) edges.push_back({target, {}});
  if (next != nullptr && block.falls_through != FallsThrough::no &&
      !seen.contains(next->label.name))
    edges.push_back(
        {next->label,
         {},
         block.falls_through == FallsThrough::yes ? EdgeKind::plain : EdgeKind::doubtful});
  return edges;
}

}  // namespace

bool add_edges(const IdVector<BlockId, BlockExits>& blocks, Form form, Function& function) {
  std::unordered_set<Name> landing_pads;
  for (const BlockId id : blocks.ids())
    if (blocks[id].is_landing_pad) landing_pads.insert(function.blocks[id].label.name);

  const bool is_complete = lists_every_edge(blocks, form);
  bool has_doubts = false;
  for (const BlockId id : blocks.ids()) {
    Block& block = function.blocks[id];
    const Block* const next = &block == &function.blocks.back() ? nullptr : &block + 1;
    block.successors.first = function.successors.next_id();
    for (Successor edge : blocks[id].has_list || is_complete ? with_shares(blocks[id].listed)
                                                             : infer_successors(blocks[id], next)) {
      if (edge.kind == EdgeKind::plain && landing_pads.contains(edge.target.name))
        edge.kind = EdgeKind::unwind;
      has_doubts = has_doubts || edge.kind == EdgeKind::doubtful;
      function.successors.add(edge);
    }
    block.successors.last = function.successors.next_id();
  }
  return has_doubts;
}

}  // namespace graph::mir
