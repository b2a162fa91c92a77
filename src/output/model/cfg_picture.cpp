#include "output/model/cfg_picture.h"

#include <algorithm>

#include "ast/name_table.h"
#include "output/model/code_drawer.h"
#include "passes/unreachable.h"
#include "support/demangle.h"
#include "support/take_while.h"
#include "support/text.h"

namespace graph {
namespace {

using Kind = Picture::Line::Kind;

/// Draws the blocks in source order, taking the faults from the front of the list as it passes
/// them.
class BlockDrawer {
 public:
  BlockDrawer(const Module& module, const Function& function, std::span<const Diagnostic> faults,
              Labels labels, Picture& picture)
      : function_(function),
        faults_(faults),
        labels_(labels),
        picture_(picture),
        code_(module, function, picture) {}

  void draw_all() {
    code_.draw_parameters();
    for (const Diagnostic& fault : take_faults_before(start_of(BlockId{0})))
      picture_.faults.push_back(Picture::text_of(fault));
    for (const BlockId id : function_.blocks.ids()) draw(id);
  }

 private:
  [[nodiscard]] Offset start_of(BlockId id) const {
    return id == function_.blocks.next_id() ? UINT32_MAX : function_.blocks[id].label.span.begin;
  }

  std::span<const Diagnostic> take_faults_before(Offset end) {
    return take_while(faults_, [&](const Diagnostic& fault) { return fault.span.begin < end; });
  }

  void draw(BlockId id) {
    const Block& block = function_.blocks[id];
    const LineId first_line = picture_.lines.next_id();
    const std::size_t faults_before = faults_.size();
    if (block.has_hidden_predecessors) picture_.lines.add({Kind::doubt, "(sources unknown)"});
    if (labels_ == Labels::full) {
      for (const InstructionId line : block.instructions) {
        if (faults_.empty()) {
          code_.draw(line, Kind::code);
          continue;
        }
        const Instruction& instruction = function_.instructions[line];
        picture_.add_fault_lines(take_faults_before(instruction.span.begin));
        const auto own = take_faults_before(instruction.span.end + 1);
        code_.draw(line, own.empty() ? Kind::code : Kind::faulty_code);
        picture_.add_fault_lines(own);
      }
    }
    picture_.add_fault_lines(take_faults_before(start_of(id_at<BlockId>(index_of(id) + 1))));
    if (block.has_hidden_successors) picture_.lines.add({Kind::doubt, "(targets unknown)"});
    picture_.nodes.add(
        {labels_ == Labels::none ? "" : printable(block.label.name.str()),
         {first_line, picture_.lines.next_id()},
         faults_.size() < faults_before ? Picture::Look::faulty : Picture::Look::plain});
  }

  const Function& function_;
  std::span<const Diagnostic> faults_;
  Labels labels_;
  Picture& picture_;
  CodeDrawer code_;
};

/// Adds an edge for each successor, and after the blocks a node for each undefined label.
void draw_successors(const Module& module, const Function& function, const Flow& flow,
                     Picture& picture) {
  std::optional<NameTable<NodeId>> undefined;
  const auto node_for = [&](SuccessorId id) {
    if (flow.targets[id] != no_id<BlockId>) return static_cast<NodeId>(flow.targets[id]);
    if (!undefined) undefined.emplace(function.successors.size());
    const Name name = function.successors[id].target.name;
    const NodeId node = undefined->add(name, picture.nodes.next_id());
    if (node == picture.nodes.next_id())
      picture.nodes.add({printable(name.str()) + " (undefined)", {}, Picture::Look::missing});
    return node;
  };

  picture.edges.reserve(function.successors.size());
  for (const BlockId block : function.blocks.ids()) {
    std::uint32_t position = 0;
    for (const SuccessorId id : function.blocks[block].successors) {
      const Successor& successor = function.successors[id];
      picture.edges.push_back({static_cast<NodeId>(block), node_for(id), position++, successor.kind,
                               caption_of(module, successor, picture.strings), Picture::Cycle::none,
                               successor.share});
    }
  }
}

/// Shades loops and irreducible cycles, and marks the edges that close them.
void mark_cycles(const Shape& shape, Picture& picture) {
  for (const BlockId block : shape.dominators.order()) {
    Picture::Node& node = picture.nodes[static_cast<NodeId>(block)];
    node.loop_depth = shape.forest.depth(block);
    node.is_irreducible = shape.regions.of_block[block] != no_id<RegionId>;
  }
  for (Picture::Edge& edge : picture.edges) {
    if (picture.nodes[edge.to].look == Picture::Look::missing) continue;
    const auto from = static_cast<BlockId>(edge.from);
    const auto to = static_cast<BlockId>(edge.to);
    if (is_back_edge(shape.dominators, from, to)) {
      edge.cycle = Picture::Cycle::natural;
      const std::uint32_t depth = shape.forest.depth(to);
      picture.add_caption(edge, depth == 1 ? "back" : fmt::format("back (depth {})", depth));
    } else if (to < from &&
               shape.regions.joins(from, to)) {  // every cycle has an edge that goes up
      edge.cycle = Picture::Cycle::irreducible;
      picture.add_caption(edge, "irreducible");
    }
  }
}

}  // namespace

std::string_view caption_of(const Module& module, const Successor& successor, StringPool& pool) {
  if (successor.kind == EdgeKind::switch_case)
    return pool.keep("case " + module.one_line(successor.case_value));
  const bool is_usual = successor.kind == EdgeKind::plain || successor.kind == EdgeKind::abnormal ||
                        successor.kind == EdgeKind::fall_through;
  return is_usual ? "" : name_of(successor.kind);
}

Picture draw_blocks(const Module& module, const Function& function,
                    std::span<const Diagnostic> faults, const RenderOptions& render_options) {
  const Labels labels = render_options.labels;
  Picture picture;
  picture.is_detailed = render_options.is_detailed;
  picture.symbols = render_options.symbols;
  if (render_options.is_detailed)
    picture.subject = {render_options.file, function.mention.name.str(), function.blocks.size(),
                       function.instructions.size(), !faults.empty()};
  picture.bare = labels == Labels::none;
  if (!picture.bare) {
    const std::string symbol = function.mention.name.str();
    const std::string readable = demangle(symbol);
    picture.titles.push_back(printable(readable));
    if (readable != symbol) picture.titles.push_back(printable(symbol));
  }
  if (function.has_doubts) picture.remarks.emplace_back("the dump leaves some edges in doubt");
  picture.nodes.reserve(function.blocks.size());
  if (labels == Labels::full) picture.lines.reserve(function.instructions.size());
  BlockDrawer(module, function, faults, labels, picture).draw_all();
  return picture;
}

void mark_dominance(const Dominators& dominators, const IdVector<BlockId, bool>& is_reachable,
                    Picture& picture) {
  for (const BlockId block : dominators.order())
    picture.nodes[static_cast<NodeId>(block)].dominator =
        static_cast<NodeId>(dominators.parent(block));
  if (picture.bare) return;
  for (const BlockId block : is_reachable.ids()) {
    Picture::Look& look = picture.nodes[static_cast<NodeId>(block)].look;
    if (look == Picture::Look::plain && !is_reachable[block]) look = Picture::Look::faded;
  }
}

Picture draw_cfg(const Module& module, const Function& function, const Flow& flow,
                 std::span<const Diagnostic> faults, const RenderOptions& render_options) {
  Picture picture = draw_blocks(module, function, faults, render_options);
  draw_successors(module, function, flow, picture);
  const bool has_shape = function.blocks.size() > 1 || !function.successors.empty();
  if (has_shape && (!picture.bare || picture.is_detailed)) {
    const Shape shape(flow.cfg);
    const bool reaches_all = shape.dominators.order().size() == function.blocks.size();
    mark_dominance(shape.dominators,
                   reaches_all ? IdVector<BlockId, bool>(function.blocks.size(), true)
                               : find_reachable_blocks(function, flow.cfg),
                   picture);
    if (!picture.bare) mark_cycles(shape, picture);
  }
  return picture;
}

void draw_tree(const Function& function, const IdVector<BlockId, BlockId>& parents, bool post,
               Picture& picture) {
  picture.kind = Picture::Kind::tree;
  picture.subject.genre = post ? "post-dominator tree" : "dominator tree";
  if (post)
    for (Picture::Node& node : picture.nodes) node.dominator = no_id<NodeId>;
  if (!picture.bare) picture.titles[0].insert(0, post ? "post-dominators of " : "dominators of ");
  const bool needs_end = post && std::count(parents.begin(), parents.end(), no_id<BlockId>) > 1;
  const NodeId end =
      needs_end ? picture.nodes.add({picture.bare ? "" : "(end)", {}, Picture::Look::notional})
                : no_id<NodeId>;
  const EdgeKind kind = function.has_doubts ? EdgeKind::doubtful : EdgeKind::plain;
  for (const BlockId block : parents.ids()) {
    const NodeId parent =
        parents[block] == no_id<BlockId> ? end : static_cast<NodeId>(parents[block]);
    if (parent != no_id<NodeId>)
      picture.edges.push_back({parent, static_cast<NodeId>(block), {}, kind});
  }
  picture.sort_edges();
}

}  // namespace graph
