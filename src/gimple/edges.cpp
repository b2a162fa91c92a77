#include "gimple/edges.h"

#include <algorithm>

namespace graph::gimple {
namespace {

/// A jump to a label that has more namesakes than this would hide the graph under doubtful edges.
constexpr std::size_t most_namesakes = 8;

/// Adds the edges that one block's code spells out. GCC has one edge for all the ways to a block.
class JumpAdder {
 public:
  JumpAdder(const BlockTable& blocks, BasicBlock& from) : blocks_(blocks), from_(from) {}

  void run() {
    for (const Edge& jump : from_.jumps) add(jump);
    if (from_.listed && !from_.cases.empty()) index_listed_labels();
    for (const Case& way : from_.cases) add_case(way);
  }

 private:
  Edge& add(const Edge& edge) {
    const auto [entry, is_new] = positions_.emplace(edge.to, from_.edges.size());
    if (is_new) from_.edges.push_back(edge);
    Edge& known = from_.edges[entry->second];
    if (known.kind == EdgeKind::doubtful) known.kind = edge.kind;
    return known;
  }

  void index_listed_labels() {
    for (const Edge& edge : *from_.listed)
      if (const BlockId to = blocks_.find(edge.to); to != no_id<BlockId>)
        for (const Statement& statement : blocks_[to].statements) {
          if (statement.opcode == Opcode::label) listed_[label_of(statement)].push_back(edge.to);
          if (statement.opcode != Opcode::label && statement.opcode != Opcode::phi) break;
        }
  }

  /// Among labels of one name, the listed successors tell which can be meant. The edges of an
  /// `asm goto` have no captions, so there it is enough to know that each is an edge.
  void add_case(const Case& way) {
    const std::span<const BlockNumber> targets =
        from_.listed ? listed_[way.label] : blocks_.labelled(way.label);
    const bool is_sure = targets.size() == 1 || (from_.listed && way.kind == EdgeKind::plain);
    if (targets.empty() || (!is_sure && targets.size() > most_namesakes)) {
      from_.has_hidden_successors = !from_.listed;
      return;
    }
    for (const BlockNumber target : targets) {
      Edge& edge = add({target, is_sure ? way.kind : EdgeKind::doubtful, way.share});
      if (is_sure && edge.kind == EdgeKind::switch_case)
        edge.cases.append(edge.cases.empty() ? "" : ", ").append(way.value);
    }
  }

  const BlockTable& blocks_;
  BasicBlock& from_;
  std::unordered_map<BlockNumber, std::size_t> positions_;  // among the block's edges
  std::unordered_map<std::string_view, std::vector<BlockNumber>> listed_;  // by their labels
};

/// Adds the listed edges that no jump accounts for. A jump that is not listed becomes doubtful.
void add_listed(const BlockTable& blocks, BlockId id) {
  BasicBlock& from = blocks[id];
  std::unordered_set<BlockNumber> unmatched;
  for (const Edge& edge : from.edges) unmatched.insert(edge.to);
  const bool trusts_flags = blocks.body().lists_flags && !from.ends_with(Opcode::eh_dispatch);
  for (Edge edge : *from.listed) {
    if (edge.to == exit_number || unmatched.erase(edge.to) > 0) continue;
    if (const BlockId to = blocks.find(edge.to); !trusts_flags && to != no_id<BlockId>)
      edge.kind = blocks.infer_kind(id, to);
    from.edges.push_back(edge);
  }
  for (Edge& edge : from.edges)
    if (unmatched.contains(edge.to)) edge.kind = EdgeKind::doubtful;
}

void add_all_listed(const BlockTable& blocks) {
  for (const BlockId id : blocks.ids()) add_listed(blocks, id);
  std::optional<HandlerFacts> facts;
  for (const BlockId id : blocks.ids()) {
    if (!may_stop_at_call(blocks[id])) continue;
    for (Edge& edge : blocks[id].edges) {
      if (edge.kind != EdgeKind::doubtful || blocks.find(edge.to) != blocks.after(id)) continue;
      if (!facts) facts.emplace(blocks);
      edge.kind = facts->kind_of_edge_to_next(id);
    }
  }
}

/// A jump to a block that is missing is a fault, but for two cases. A dump that is cut short has
/// its fault already, and in one from before GCC 8 the block may only lack its number.
void hide_jumps_to_nowhere(const BlockTable& blocks) {
  const std::vector<BasicBlock>& all = blocks.body().blocks;
  const auto is_unnumbered = [](const BasicBlock& block) {
    return block.number >= first_made_up_number;
  };
  if (!blocks.body().fault && std::none_of(all.begin(), all.end(), is_unnumbered)) return;
  const auto is_lost = [&](const Edge& edge) { return blocks.find(edge.to) == no_id<BlockId>; };
  for (BasicBlock& block : blocks.body().blocks)
    if (std::erase_if(block.edges, is_lost) > 0) block.has_hidden_successors = true;
}

/// The edge that falls through is first, and unwind and abnormal edges are last.
void sort_edges(BasicBlock& block) {
  const auto rank = [](const Edge& edge) {
    if (edge.kind == EdgeKind::fall_through) return 0;
    return edge.kind == EdgeKind::unwind || edge.kind == EdgeKind::abnormal ? 2 : 1;
  };
  std::stable_sort(block.edges.begin(), block.edges.end(),
                   [&](const Edge& a, const Edge& b) { return rank(a) < rank(b); });
}

}  // namespace

void find_edges(Body& body) {
  if (body.blocks.empty()) return;
  const BlockTable blocks(body);
  for (BasicBlock& block : body.blocks) JumpAdder(blocks, block).run();
  const auto is_listed = [](const BasicBlock& block) { return block.listed.has_value(); };
  const bool lists_edges = std::all_of(body.blocks.begin(), body.blocks.end(), is_listed);
  if (lists_edges) add_all_listed(blocks);
  hide_jumps_to_nowhere(blocks);
  if (!lists_edges) infer_unlisted_edges(blocks);
  for (BasicBlock& block : body.blocks) sort_edges(block);
  const auto entry = body.blocks.begin() + index_of(blocks.entry());
  std::rotate(body.blocks.begin(), entry, entry + 1);
}

}  // namespace graph::gimple
