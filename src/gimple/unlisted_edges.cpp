// Works out the edges of a dump that shows only its jumps. Two facts can prove more: a PHI names
// all the predecessors of its block, and GCC keeps no block that cannot be reached.
#include <algorithm>

#include "gimple/edges.h"
#include "gimple/statements.h"
#include "passes/depth_first.h"
#include "passes/dominators.h"

namespace graph::gimple {
namespace {

/// Whether the block has a label from the source. GCC's own are in angle brackets.
bool has_named_label(const BasicBlock& block) {
  return std::any_of(block.statements.begin(), block.statements.end(), [](const Statement& each) {
    return each.opcode == Opcode::label && !each.text.starts_with('<');
  });
}

class EdgeInferrer {
 public:
  explicit EdgeInferrer(const BlockTable& blocks) : blocks_(blocks), has_phi_(blocks.size()) {}

  void run() {
    for (const BlockId id : blocks_.ids()) add_fall_through(id);
    add_computed_gotos();
    apply_phis();
    // At first each block that looks like a landing pad has to count as one. The edges that this
    // proves can show that some are not, and then the edges into those can be proved too.
    mark_hidden_predecessors([&](BlockId id) { return blocks_.may_be_landing_pad(id); });
    confirm_needed_edges();
    const HandlerFacts facts(blocks_);
    mark_hidden_predecessors([&](BlockId id) { return facts.can_be_landing_pad(id); });
    settle_edges_into_phis(facts);
    confirm_needed_edges();
    mark_unreached_blocks();
  }

 private:
  void add_fall_through(BlockId id) {
    BasicBlock& from = blocks_[id];
    if (ends_in_directive(from) || is_dispatcher(from)) from.has_hidden_successors = true;
    if (!blocks_.may_fall_through(id)) return;
    const BlockNumber next = blocks_[blocks_.after(id)].number;
    const auto known = std::find_if(from.edges.begin(), from.edges.end(),
                                    [&](const Edge& edge) { return edge.to == next; });
    if (known != from.edges.end()) {  // an `asm goto` names the next block too
      known->kind = EdgeKind::plain;
      return;
    }
    const bool may_stop =
        may_stop_at_call(from) || ends_in_directive(from) || from.ends_with(Opcode::eh_dispatch);
    from.edges.push_back({next, may_stop ? EdgeKind::doubtful : EdgeKind::fall_through});
  }

  /// GCC merges a function's computed gotos into one, which leads to each label whose address is
  /// taken. That may happen in an initializer, which the dump leaves out.
  void add_computed_gotos() {
    bool is_first = true;
    for (BasicBlock& from : blocks_.body().blocks) {
      if (!from.ends_with(Opcode::goto_)) continue;
      from.has_hidden_successors = !std::exchange(is_first, false);
      if (from.has_hidden_successors) continue;
      for (const BasicBlock& to : blocks_.body().blocks)
        if (has_named_label(to)) from.edges.push_back({to.number, EdgeKind::doubtful});
    }
  }

  /// Empty unless the block has a PHI, and the dump has every block that the PHI names.
  std::vector<BlockId> sources_in_phi(const BasicBlock& block) {
    if (block.statements.empty() || block.statements[0].opcode != Opcode::phi) return {};
    std::vector<BlockId> sources;
    for (const BlockNumber number : phi_sources(block.statements[0].text)) {
      if (number == entry_number) {
        blocks_.body().entry = block.number;
        continue;
      }
      sources.push_back(blocks_.find(number));
      if (sources.back() == no_id<BlockId>) return {};
    }
    return sources;
  }

  void apply_phis() {
    IdVector<BlockId, std::vector<BlockId>> named_by(blocks_.size());
    for (const BlockId to : blocks_.ids()) {
      for (const BlockId from : sources_in_phi(blocks_[to])) {
        has_phi_[to] = true;
        named_by[from].push_back(to);
      }
    }
    for (const BlockId from : blocks_.ids()) apply_phis_to(from, named_by[from]);
  }

  /// `targets` are the blocks whose PHIs name this one, in the dump's order.
  void apply_phis_to(BlockId from, const std::vector<BlockId>& targets) {
    std::vector<Edge>& edges = blocks_[from].edges;
    std::erase_if(edges, [&](const Edge& edge) {
      const BlockId to = blocks_.find(edge.to);
      const bool is_inferred =
          edge.kind == EdgeKind::doubtful || edge.kind == EdgeKind::fall_through;
      return is_inferred && to != no_id<BlockId> && has_phi_[to];
    });
    std::unordered_set<BlockNumber> jumped_to;
    for (const Edge& edge : edges) jumped_to.insert(edge.to);
    for (const BlockId to : targets)
      if (jumped_to.insert(blocks_[to].number).second)
        edges.push_back({blocks_[to].number, blocks_.infer_kind(from, to)});
  }

  void settle_edges_into_phis(const HandlerFacts& facts) {
    for (const BlockId id : blocks_.ids()) {
      const BlockId next = blocks_.after(id);
      if (next == no_id<BlockId> || !has_phi_[next] || !may_stop_at_call(blocks_[id])) continue;
      for (Edge& edge : blocks_[id].edges)
        if (edge.kind == EdgeKind::doubtful && edge.to == blocks_[next].number)
          edge.kind = facts.kind_of_edge_to_next(id);
    }
  }

  template <class IsPad>
  void mark_hidden_predecessors(IsPad is_pad) {
    const std::vector<BasicBlock>& all = blocks_.body().blocks;
    const bool has_hidden_jumps = std::any_of(all.begin(), all.end(), [](const BasicBlock& block) {
      return block.has_hidden_successors && !ends_in_directive(block);
    });
    for (const BlockId id : blocks_.ids()) {
      BasicBlock& block = blocks_[id];
      block.has_hidden_predecessors =
          !has_phi_[id] &&
          (is_pad(id) || is_dispatcher(block) || (has_hidden_jumps && has_named_label(block)));
    }
  }

  /// Stands for the function's start, and for the source of each hidden edge.
  [[nodiscard]] BlockId outside() const { return id_at<BlockId>(blocks_.size()); }

  /// Every edge that may exist.
  [[nodiscard]] Cfg possible_graph() const {
    std::vector<Arc<BlockId>> arcs = {{outside(), blocks_.entry()}};
    for (const BlockId id : blocks_.ids()) {
      if (blocks_[id].has_hidden_predecessors) arcs.push_back({outside(), id});
      for (const Edge& edge : blocks_[id].edges)
        if (const BlockId to = blocks_.find(edge.to); to != no_id<BlockId>)
          arcs.push_back({id, to});
    }
    return {blocks_.size() + 1, arcs};
  }

  /// A block that seems to need an edge may instead be the entry, the target of a directive, or
  /// the target of a jump that is cut off.
  [[nodiscard]] bool shows_all_ways_in(const Cfg& cfg) const {
    const Body& body = blocks_.body();
    const bool knows_entry = body.entry || cfg.predecessors[blocks_.entry()].size() == 1;
    return knows_entry && !body.fault &&
           std::none_of(body.blocks.begin(), body.blocks.end(), ends_in_directive);
  }

  /// An edge exists if its target could not be reached without it: all other edges into that block
  /// come from blocks that it dominates.
  void confirm_needed_edges() {
    const Cfg cfg = possible_graph();
    if (!shows_all_ways_in(cfg)) return;
    const Dominators dominators(cfg, outside());
    IdVector<BlockId, std::size_t> ways_in(blocks_.size());
    for (const BlockId to : blocks_.ids())
      for (const BlockId from : cfg.predecessors[to])
        if (!dominators.dominates(to, from)) ++ways_in[to];
    for (const BlockId from : blocks_.ids()) {
      for (Edge& edge : blocks_[from].edges) {
        if (edge.kind != EdgeKind::doubtful || !blocks_[from].cases.empty()) continue;
        const BlockId to = blocks_.find(edge.to);
        if (ways_in[to] != 1 || dominators.dominates(to, from) || has_phi_[to]) continue;
        const EdgeKind kind = blocks_.infer_kind(from, to);
        edge.kind = kind == EdgeKind::doubtful ? EdgeKind::fall_through : kind;
      }
    }
  }

  void mark_unreached_blocks() {
    const Cfg cfg = possible_graph();
    DepthFirst<BlockId> search(cfg.successors);
    search.search_from(outside());
    // The blocks that nothing leads to go first, since they may explain the others.
    for (const bool takes_any : {false, true}) {
      for (const BlockId id : blocks_.ids()) {
        if (search.has_seen(id) || (!takes_any && !cfg.predecessors[id].empty())) continue;
        blocks_[id].has_hidden_predecessors = true;
        search.search_from(id);
      }
    }
  }

  const BlockTable& blocks_;
  IdVector<BlockId, bool> has_phi_;
};

}  // namespace

void infer_unlisted_edges(const BlockTable& blocks) { EdgeInferrer(blocks).run(); }

}  // namespace graph::gimple
