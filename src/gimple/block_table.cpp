#include "gimple/block_table.h"

#include <algorithm>

#include "gimple/statements.h"
#include "passes/depth_first.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

/// The callee of a block's last statement; empty if that is no call.
std::string_view last_callee(const BasicBlock& block) {
  return block.ends_with(Opcode::call) ? find_call(block.statements.back().text)->callee : "";
}

/// A program may define its own `exit` or `abort`, but these names are GCC's alone.
bool never_returns(std::string_view callee) {
  return contains(
      "__builtin_unreachable __builtin_trap __builtin_unwind_resume __builtin_cxa_end_cleanup "
      ".TRAP",
      callee);
}

/// Such a statement runs only after an exception.
bool handles_exception(const Statement& statement) {
  if (statement.opcode == Opcode::resx || statement.opcode == Opcode::eh_dispatch) return true;
  if (statement.opcode != Opcode::call) return false;
  const std::string_view call = split_assignment(statement.text).right;
  return call.starts_with("__builtin_eh_pointer") || call.starts_with("__builtin_eh_filter") ||
         call.starts_with("__builtin_eh_copy_values") ||
         call.starts_with("__builtin_unwind_resume") ||
         call.starts_with("__builtin_cxa_end_cleanup") || call.starts_with("__cxa_begin_catch");
}

bool has_handler_code(const BasicBlock& block) {
  return std::any_of(block.statements.begin(), block.statements.end(), handles_exception);
}

/// The certain edges that run without an exception and outside handler code.
std::vector<Arc<BlockId>> normal_arcs(const BlockTable& blocks) {
  std::vector<Arc<BlockId>> arcs;
  for (const BlockId id : blocks.ids()) {
    if (has_handler_code(blocks[id])) continue;
    for (const Edge& edge : blocks[id].edges)
      if (const BlockId to = blocks.find(edge.to);
          to != no_id<BlockId> && edge.kind != EdgeKind::unwind && edge.kind != EdgeKind::doubtful)
        arcs.push_back({id, to});
  }
  return arcs;
}

}  // namespace

// Old releases print no dot before the name of an internal function.
bool is_dispatcher(const BasicBlock& block) {
  return contains(".ABNORMAL_DISPATCHER ABNORMAL_DISPATCHER", last_callee(block));
}

bool ends_in_directive(const BasicBlock& block) {
  return block.ends_with(Opcode::omp) || block.ends_with(Opcode::transaction) ||
         block.ends_with(Opcode::other);
}

bool may_stop_at_call(const BasicBlock& block) {
  if (!block.ends_with(Opcode::call) || !block.jumps.empty()) return false;
  // GCC drops the result of a call that never returns, unless the callee builds it in place.
  const std::string_view text = block.statements.back().text;
  const Call call = *find_call(text);
  return !call.callee.starts_with('.') && !text.ends_with("[tail call]") &&
         (!call.has_result || text.find("[return slot optimization]") != std::string_view::npos);
}

BlockTable::BlockTable(Body& body) : body_(body), may_be_landing_pad_(body.blocks.size()) {
  std::unordered_set<std::string_view> case_labels;
  for (const BasicBlock& block : body.blocks)
    for (const Case& way : block.cases) case_labels.insert(way.label);
  for (const BlockId id : ids()) {
    const BasicBlock& block = (*this)[id];
    ids_.emplace(block.number, id);
    for (const Statement& statement : block.statements) {
      if (statement.opcode != Opcode::label) continue;
      const std::string_view label = label_of(statement);
      labels_[label].push_back(block.number);
      if (label.starts_with('<') && !case_labels.contains(label)) may_be_landing_pad_[id] = true;
    }
  }
}

BlockId BlockTable::after(BlockId id) const {
  return index_of(id) + 1 < size() ? id_at<BlockId>(index_of(id) + 1) : no_id<BlockId>;
}

BlockId BlockTable::find(BlockNumber number) const {
  const auto found = ids_.find(number);
  return found == ids_.end() ? no_id<BlockId> : found->second;
}

BlockId BlockTable::entry() const { return body_.entry ? find(*body_.entry) : BlockId{0}; }

std::span<const BlockNumber> BlockTable::labelled(std::string_view label) const {
  const auto found = labels_.find(label);
  if (found == labels_.end()) return {};
  return found->second;
}

bool BlockTable::may_fall_through(BlockId id) const {
  const BasicBlock& block = (*this)[id];
  for (const Opcode opcode : {Opcode::return_, Opcode::switch_, Opcode::goto_, Opcode::resx})
    if (block.ends_with(opcode)) return false;
  return block.jumps.empty() && after(id) != no_id<BlockId> && !is_dispatcher(block) &&
         !never_returns(last_callee(block));
}

EdgeKind BlockTable::infer_kind(BlockId from, BlockId to) const {
  const BasicBlock& source = (*this)[from];
  if (source.ends_with(Opcode::goto_) || is_dispatcher(source) || is_dispatcher((*this)[to]))
    return EdgeKind::abnormal;
  // All the ways out of a directive, or of a dispatch on exceptions, are alike.
  if (source.ends_with(Opcode::eh_dispatch) || ends_in_directive(source)) return EdgeKind::plain;
  if (to == after(from) && may_fall_through(from))
    return may_stop_at_call(source) && may_be_landing_pad(to) ? EdgeKind::doubtful
                                                              : EdgeKind::fall_through;
  return may_be_landing_pad(to) ? EdgeKind::unwind : EdgeKind::doubtful;
}

HandlerFacts::HandlerFacts(const BlockTable& blocks) : blocks_(blocks) {
  const std::vector<Arc<BlockId>> arcs = normal_arcs(blocks);
  const Adjacency<BlockId> forward(blocks.size(), arcs);
  const Adjacency<BlockId> backward(blocks.size(), arcs, Direction::backward);
  runs_normally_ = reached_from(forward, [&](BlockId id) { return id == blocks.entry(); });
  leads_to_handler_ =
      reached_from(backward, [&](BlockId id) { return has_handler_code(blocks[id]); });
  returns_unhandled_ = reached_from(backward, [&](BlockId id) {
    return blocks[id].ends_with(Opcode::return_) && !has_handler_code(blocks[id]);
  });
}

// Until the optimiser has run, a landing pad is entered only by unwinding.
EdgeKind HandlerFacts::kind_of_edge_to_next(BlockId from) const {
  const BlockId next = blocks_.after(from);
  const std::vector<Edge>& edges = blocks_[from].edges;
  const auto unwinds = [](const Edge& edge) { return edge.kind == EdgeKind::unwind; };
  // A call has one landing pad at most.
  if (!can_be_landing_pad(next) || std::any_of(edges.begin(), edges.end(), unwinds))
    return EdgeKind::fall_through;
  const bool is_unwinding =
      leads_to_handler_[next] && (!blocks_.body().is_ssa || runs_normally_[from]);
  return is_unwinding ? EdgeKind::unwind : EdgeKind::doubtful;
}

}  // namespace graph::gimple
