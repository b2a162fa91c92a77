#include "passes/dataflow/worklist.h"

#include <algorithm>

#include "passes/dataflow/too_complex.h"
#include "passes/depth_first.h"

namespace graph::dataflow {
namespace {

/// The search starts from the nodes that no arc enters, and then from any that it has missed.
std::vector<BlockId> postorder(const Adjacency<BlockId>& arcs, const Adjacency<BlockId>& reversed) {
  DepthFirst<BlockId> search(arcs);
  for (const BlockId node : arcs.nodes())
    if (reversed[node].empty()) search.search_from(node);
  for (const BlockId node : arcs.nodes()) search.search_from(node);
  return std::move(search.postorder);
}

}  // namespace

Worklist::Worklist(const Adjacency<BlockId>& upstream, const Adjacency<BlockId>& downstream)
    : upstream_(upstream),
      downstream_(downstream),
      orders_{postorder(downstream, upstream)},
      is_waiting_(upstream.size(), true),
      waiting_(upstream.size()) {
  std::reverse(orders_[0].begin(), orders_[0].end());
}

void Worklist::start_sweep() {
  constexpr std::uint64_t most_visits = 200'000'000;
  if (++sweep_ * upstream_.size() > most_visits) throw TooComplex();
  if (orders_[1].empty()) orders_[1] = postorder(upstream_, downstream_);
  position_ = 0;
}

std::optional<BlockId> Worklist::take() {
  while (waiting_ > 0) {
    if (position_ == upstream_.size()) start_sweep();
    const BlockId node = orders_[sweep_ % 2 == 0 ? 0 : 1][position_++];
    if (!is_waiting_[node]) continue;
    is_waiting_[node] = false;
    --waiting_;
    return node;
  }
  return std::nullopt;
}

}  // namespace graph::dataflow
