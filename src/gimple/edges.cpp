// A dump lists each block's edges with their flags (-blocks-details), lists them without (-blocks,
// and the `cfg` pass), or only shows the jumps in the code. What it leaves out is inferred where
// only one graph fits, and else the function gets a fault: a guess would be a wrong graph now and
// then.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "gimple/returning.h"
#include "gimple/statements.h"
#include "passes/depth_first.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

/// What the dump does not say.
struct Doubt {
  Span source;
  std::string gap;
};

bool is_dispatcher(const BasicBlock& block) {
  return block.ends_with(Opcode::call) &&
         block.statements.back().text.starts_with(".ABNORMAL_DISPATCHER");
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

class EdgeFinder {
 public:
  EdgeFinder(Body& body, Returning& returning) : body_(body), returning_(returning) {}

  /// Adds the edges that the function itself settles, and teaches `returning` what they show.
  void find_evident() {
    for (const BlockId id : ids()) index(id);
    index_repeated_labels();
    for (const BlockId id : ids()) add_jumps(id);
    for (const BlockId id : ids()) may_be_pad_.add(has_spare_label(block(id)));
    const auto is_listed = [](const BasicBlock& each) { return each.listed.has_value(); };
    is_listed_ = std::all_of(body_.blocks.begin(), body_.blocks.end(), is_listed);
    for (const BlockId id : ids()) is_listed_ ? add_listed(id) : add_fall_through(id);
    if (open_.empty()) return;

    survey();
    std::erase_if(open_, [&](BlockId id) {
      const std::optional<bool> returns = is_listed_ ? falls_into_label(id) : next_needs_edge(id);
      if (!returns) return false;
      returning_.learn(body_, block(id).statements.back(), *returns);
      close(id, *returns);
      return true;
    });
  }

  /// Settles the calls that are left by what the whole dump shows of their callees.
  void find_rest() {
    for (const BlockId id : open_) {
      const Statement& call = block(id).statements.back();
      const std::optional<bool> returns = returning_.of(body_, call);
      if (!returns) throw Doubt{call.source, "whether this call returns"};
      close(id, *returns);
    }
    if (!is_listed_) check_predecessors();
    for (BasicBlock& each : body_.blocks)
      std::stable_partition(each.edges.begin(), each.edges.end(), [](const Edge& edge) {
        return edge.kind != EdgeKind::unwind && edge.kind != EdgeKind::abnormal;
      });
    const auto first = body_.blocks.begin() + index_of(id_of(entry(), body_.source));
    std::rotate(body_.blocks.begin(), first, first + 1);
  }

 private:
  using Labels = std::unordered_map<std::string_view, std::vector<BlockNumber>>;

  [[nodiscard]] IdRange<BlockId> ids() const { return {{}, id_at<BlockId>(body_.blocks.size())}; }
  [[nodiscard]] BasicBlock& block(BlockId id) const { return body_.blocks[index_of(id)]; }
  [[nodiscard]] static BlockId after(BlockId id) { return id_at<BlockId>(index_of(id) + 1); }
  [[nodiscard]] bool is_last(BlockId id) const { return after(id) == ids().last; }
  [[nodiscard]] BlockNumber entry() const { return body_.entry.value_or(body_.blocks[0].number); }

  [[nodiscard]] BlockId id_of(BlockNumber number, Span source) const {
    const auto found = ids_.find(number);
    if (found == ids_.end()) throw Doubt{source, fmt::format("where block {} is", number)};
    return found->second;
  }

  void index(BlockId id) {
    if (!ids_.emplace(block(id).number, id).second)
      throw Doubt{block(id).source, "which of two blocks has this number"};
    bool is_past_labels = false;
    for (const Statement& statement : block(id).statements) {
      // Before GCC 8, a block with a label has no heading.
      if (statement.opcode == Opcode::label && is_past_labels)
        throw Doubt{statement.source, "the number of this block"};
      if (statement.opcode == Opcode::label)
        labels_[label_of(statement)].push_back(block(id).number);
      else if (statement.opcode != Opcode::phi)
        is_past_labels = true;
      const Opcode opcode = statement.opcode;
      if (!body_.lists_flags &&
          (opcode == Opcode::omp || opcode == Opcode::transaction || opcode == Opcode::other))
        throw Doubt{statement.source, "which edges this statement has"};
    }
  }

  void index_repeated_labels() {
    for (const auto& [label, numbers] : labels_)
      if (numbers.size() > 1)
        for (const BlockNumber number : numbers) repeated_labels_[number].insert(label);
  }

  /// GCC has one edge for all the ways to one block.
  void add_jumps(BlockId id) {
    BasicBlock& from = block(id);
    std::unordered_map<BlockNumber, std::size_t> positions;
    const auto add = [&](const Edge& edge) -> Edge& {
      static_cast<void>(id_of(edge.to, from.source));
      const auto [entry, is_new] = positions.emplace(edge.to, from.edges.size());
      if (is_new) from.edges.push_back(edge);
      return from.edges[entry->second];
    };
    for (const Edge& jump : from.jumps) add(jump);
    const Labels listed = from.cases.empty() ? Labels() : labels_of_successors(from);
    for (const Case& way : from.cases) {
      used_labels_.insert(way.label);
      for (const BlockNumber target : targets_of(from, way, listed)) {
        Edge& edge = add({target, way.kind, way.share});
        if (edge.kind == EdgeKind::switch_case)
          edge.cases.append(edge.cases.empty() ? "" : ", ").append(way.value);
      }
    }
  }

  /// Only the names that several labels of the function have.
  [[nodiscard]] Labels labels_of_successors(const BasicBlock& from) const {
    Labels labels;
    if (!from.listed) return labels;
    for (const Edge& edge : *from.listed) {
      const auto found = repeated_labels_.find(edge.to);
      if (found == repeated_labels_.end()) continue;
      for (const std::string_view label : found->second) labels[label].push_back(edge.to);
    }
    return labels;
  }

  /// Inlining gives a function several labels of one name. The listed successors then tell which is
  /// meant, and for an `asm goto`, whose edges have no captions, it is enough that each is an edge.
  [[nodiscard]] std::vector<BlockNumber> targets_of(const BasicBlock& from, const Case& way,
                                                    const Labels& listed) const {
    const auto found = labels_.find(way.label);
    if (found != labels_.end() && found->second.size() == 1) return found->second;
    const auto targets = listed.find(way.label);
    if (targets == listed.end() || (targets->second.size() > 1 && way.kind != EdgeKind::plain))
      throw Doubt{from.source, "which block is " + quote(way.label)};
    return targets->second;
  }

  [[nodiscard]] bool can_fall(BlockId id) const {
    const BasicBlock& from = block(id);
    for (const Opcode opcode : {Opcode::return_, Opcode::switch_, Opcode::goto_, Opcode::resx})
      if (from.ends_with(opcode)) return false;
    return from.jumps.empty() && !is_last(id) && !is_dispatcher(from);
  }

  void close(BlockId id, bool returns) {
    if (returns || is_listed_)
      block(id).edges.insert(
          block(id).edges.begin(),
          {block(after(id)).number, returns ? EdgeKind::fall_through : EdgeKind::unwind});
  }

  // Where the successors are listed

  void add_listed(BlockId id) {
    BasicBlock& from = block(id);
    std::unordered_set<BlockNumber> unmatched;
    for (const Edge& edge : from.edges) unmatched.insert(edge.to);
    std::vector<Edge> others;
    for (const Edge& edge : *from.listed)
      if (edge.to != exit_number && unmatched.erase(edge.to) == 0) others.push_back(edge);
    if (!unmatched.empty())
      throw Doubt{from.source, "why this block's jumps and successors differ"};

    bool leads_to_next = false;
    for (Edge& edge : others) {
      const BlockId to = id_of(edge.to, from.source);
      if (!body_.lists_flags || from.ends_with(Opcode::eh_dispatch)) edge.kind = kind_of(id, to);
      if (edge.kind == EdgeKind::fall_through && !body_.lists_flags)
        leads_to_next = true;
      else
        from.edges.insert(
            edge.kind == EdgeKind::fall_through ? from.edges.begin() : from.edges.end(), edge);
    }
    // A call has one landing pad at most, but that may be the next block.
    const auto unwinds = [](const Edge& edge) { return edge.kind == EdgeKind::unwind; };
    if (leads_to_next && may_stop_at_call(from) && may_be_pad_[after(id)] &&
        std::none_of(from.edges.begin(), from.edges.end(), unwinds))
      open_.push_back(id);
    else if (leads_to_next)
      close(id, true);
  }

  /// As the flags would have it, but that all ways out of a dispatch on exceptions are alike.
  [[nodiscard]] EdgeKind kind_of(BlockId from, BlockId to) const {
    if (block(from).ends_with(Opcode::goto_) || is_dispatcher(block(from)) ||
        is_dispatcher(block(to)))
      return EdgeKind::abnormal;
    if (block(from).ends_with(Opcode::eh_dispatch)) return EdgeKind::plain;
    if (to == after(from) && can_fall(from)) return EdgeKind::fall_through;
    if (may_be_pad_[to]) return EdgeKind::unwind;
    throw Doubt{block(from).source, "what kind each edge of this block is"};
  }

  /// A landing pad keeps a label of GCC's own, which no switch names.
  [[nodiscard]] bool has_spare_label(const BasicBlock& block) const {
    const auto is_spare_label = [&](const Statement& statement) {
      const std::string_view name = label_of(statement);
      return statement.opcode == Opcode::label && name.starts_with('<') &&
             !used_labels_.contains(name);
    };
    return std::any_of(block.statements.begin(), block.statements.end(), is_spare_label);
  }

  /// Whether the listed edge from a call to the next block, which has a spare label, is the normal
  /// one. Handler code is entered only by unwinding, and until the optimiser has run, so is a pad.
  [[nodiscard]] std::optional<bool> falls_into_label(BlockId id) const {
    if (returns_unhandled_[after(id)]) return true;
    if (leads_to_handler_[after(id)] && (!body_.is_ssa || runs_normally_[id])) return false;
    return std::nullopt;
  }

  // Where they are not

  void add_fall_through(BlockId id) {
    const BasicBlock& from = block(id);
    if (has_handler_code(from)) throw Doubt{from.source, "which statements unwind to this block"};
    if (is_dispatcher(from) || from.ends_with(Opcode::goto_))
      throw Doubt{from.statements.back().source, "which abnormal edges this statement has"};
    if (!can_fall(id)) return;
    const auto is_next = [&](const Edge& edge) { return edge.to == block(after(id)).number; };
    if (may_stop_at_call(from))
      open_.push_back(id);
    else if (std::none_of(from.edges.begin(), from.edges.end(), is_next))
      close(id, true);
  }

  static std::optional<std::vector<BlockNumber>> phi_predecessors(const BasicBlock& block) {
    if (block.statements.empty() || block.statements[0].opcode != Opcode::phi) return std::nullopt;
    return phi_sources(block.statements[0].text);
  }

  /// A PHI names all its block's predecessors, and a block that is no landing pad has at least one.
  [[nodiscard]] std::optional<bool> next_needs_edge(BlockId id) const {
    const BlockId next = after(id);
    const bool is_no_pad = !may_be_pad_[next] || returns_unhandled_[next];
    if (const auto sources = phi_predecessors(block(next))) {
      const bool is_named = std::count(sources->begin(), sources->end(), block(id).number) > 0;
      return is_named && !is_no_pad ? std::nullopt : std::optional(is_named);
    }
    if (!has_predecessor_[next] && is_no_pad && !has_predecessor_[BlockId{0}]) return true;
    return std::nullopt;
  }

  /// GCC keeps no block that cannot be reached, so one that seems so has an edge that is not shown.
  void check_predecessors() {
    survey();
    IdVector<BlockId, std::vector<BlockNumber>> found(body_.blocks.size());
    found[BlockId{0}].push_back(entry_number);
    for (const BasicBlock& from : body_.blocks)
      for (const Edge& edge : from.edges) found[ids_.at(edge.to)].push_back(from.number);
    for (const BlockId id : ids()) {
      std::vector<BlockNumber> named = phi_predecessors(block(id)).value_or(found[id]);
      std::sort(named.begin(), named.end());
      std::sort(found[id].begin(), found[id].end());
      if (!runs_normally_[id] || named != found[id])
        throw Doubt{block(id).source, "what leads to this block"};
    }
  }

  // What the edges found so far show

  template <class IsRoot>
  IdVector<BlockId, bool> reached(const std::vector<Arc<BlockId>>& arcs, Direction direction,
                                  IsRoot is_root) const {
    const Adjacency<BlockId> graph(body_.blocks.size(), arcs, direction);
    DepthFirst<BlockId> search(graph);
    for (const BlockId id : ids())
      if (is_root(block(id))) search.search_from(id);
    IdVector<BlockId, bool> seen(body_.blocks.size());
    for (const BlockId id : search.preorder) seen[id] = true;
    return seen;
  }

  void survey() {
    has_predecessor_ = IdVector<BlockId, bool>(body_.blocks.size());
    std::vector<Arc<BlockId>> normal;
    for (const BlockId id : ids()) {
      const bool is_handler = has_handler_code(block(id));
      for (const Edge& edge : block(id).edges) {
        has_predecessor_[ids_.at(edge.to)] = true;
        if (edge.kind != EdgeKind::unwind && !is_handler) normal.push_back({id, ids_.at(edge.to)});
      }
    }
    runs_normally_ = reached(normal, Direction::forward,
                             [&](const BasicBlock& each) { return each.number == entry(); });
    leads_to_handler_ = reached(normal, Direction::backward, has_handler_code);
    returns_unhandled_ = reached(normal, Direction::backward, [](const BasicBlock& each) {
      return each.ends_with(Opcode::return_) && !has_handler_code(each);
    });
  }

  Body& body_;
  Returning& returning_;
  std::unordered_map<BlockNumber, BlockId> ids_;
  Labels labels_;
  std::unordered_map<BlockNumber, std::unordered_set<std::string_view>> repeated_labels_;
  std::unordered_set<std::string_view> used_labels_;
  bool is_listed_ = false;
  std::vector<BlockId> open_;  // each ends in a call, and its edge to the next block is unsettled
  IdVector<BlockId, bool> may_be_pad_;
  IdVector<BlockId, bool> has_predecessor_;
  IdVector<BlockId, bool> runs_normally_;
  IdVector<BlockId, bool> leads_to_handler_;
  IdVector<BlockId, bool> returns_unhandled_;
};

}  // namespace

void find_edges(Dump& dump, std::string_view remedy) {
  Returning returning(dump);
  std::vector<EdgeFinder> finders;
  for (Body& body : dump.bodies) finders.emplace_back(body, returning);
  for (const auto step : {&EdgeFinder::find_evident, &EdgeFinder::find_rest}) {
    for (std::size_t i = 0; i < finders.size(); ++i) {
      Body& body = dump.bodies[i];
      try {
        if (!body.fault) (finders[i].*step)();
      } catch (const Doubt& doubt) {
        const std::string advice = body.lists_flags ? "" : "; " + std::string(remedy);
        body.fault = {"inexact-dump", doubt.source,
                      fmt::format("the graph of {} is not known, since the dump does not say {}{}",
                                  quote(body.name), doubt.gap, advice)};
      }
    }
  }
}

}  // namespace graph::gimple
