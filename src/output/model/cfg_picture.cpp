#include "output/model/cfg_picture.h"

#include <algorithm>

#include "ast/name_table.h"
#include "output/analyses/analyses.h"
#include "output/model/code_drawer.h"
#include "output/model/draw_annotations.h"
#include "support/demangle.h"
#include "support/take_while.h"
#include "support/text.h"

namespace graph {
namespace {

using Kind = Picture::Line::Kind;

/// A number needs no escapes, and most blocks have only a number.
std::string printable_name(Name name) {
  return name.is_text() ? printable(name.text()) : name.str();
}

/// Draws the blocks in source order, taking the faults from the front of the list as it passes
/// them.
class BlockDrawer {
 public:
  BlockDrawer(const Module& module, const Function& function, std::span<const Diagnostic> faults,
              const Annotations& annotations, Labels labels, Picture& picture)
      : function_(function),
        faults_(faults),
        annotations_(annotations),
        labels_(labels),
        picture_(picture),
        code_(module, function, picture) {}

  void draw_all() {
    code_.draw_parameters();
    for (const Diagnostic& fault : take_faults_before(start_of(entry_block)))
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

  void draw_instruction(InstructionId id, Kind kind) {
    draw_annotated(annotations_.instructions.find(id), picture_, [&](MarkSet marks) {
      code_.draw(id, kind);
      picture_.lines.back().marks = marks;
      picture_.fades_lines = picture_.fades_lines || marks.has(Mark::outside_slice);
    });
  }

  void draw_instruction_with_faults(InstructionId id) {
    const Span span = function_.instructions[id].span;
    picture_.add_fault_lines(take_faults_before(span.begin));
    const auto own = take_faults_before(span.end + 1);
    draw_instruction(id, own.empty() ? Kind::code : Kind::faulty_code);
    picture_.add_fault_lines(own);
  }

  /// Returns whether the block has a fault.
  bool draw_body(BlockId id) {
    const std::size_t faults_before = faults_.size();
    if (labels_ == Labels::full)
      for (const InstructionId line : function_.blocks[id].instructions)
        faults_.empty() ? draw_instruction(line, Kind::code) : draw_instruction_with_faults(line);
    if (!faults_.empty())
      picture_.add_fault_lines(take_faults_before(start_of(id_at<BlockId>(index_of(id) + 1))));
    return faults_.size() < faults_before;
  }

  void draw(BlockId id) {
    Picture::Node node{labels_ == Labels::none ? ""
                                               : printable_name(function_.blocks[id].label.name)};
    node.lines.first = picture_.lines.next_id();
    draw_annotated(annotations_.blocks.find(id), picture_, [&](MarkSet marks) {
      if (draw_body(id)) node.marks.add(Mark::faulty);
      node.add_marks(marks);
    });
    if (const Annotation* annotation = annotations_.blocks.find(id)) {
      node.frequency = annotation->frequency;
      node.rarity = annotation->rarity;
    }
    node.lines.last = picture_.lines.next_id();
    picture_.nodes.add(std::move(node));
  }

  const Function& function_;
  std::span<const Diagnostic> faults_;
  const Annotations& annotations_;
  Labels labels_;
  Picture& picture_;
  CodeDrawer code_;
};

/// Adds an edge for each successor, and after the blocks a node for each undefined label.
void draw_successors(const Module& module, const Function& function, const Flow& flow,
                     const Annotations& annotations, Picture& picture) {
  std::optional<NameTable<NodeId>> undefined;
  const auto node_for = [&](SuccessorId id) {
    if (flow.targets[id] != no_id<BlockId>) return static_cast<NodeId>(flow.targets[id]);
    if (!undefined) undefined.emplace(function.successors.size());
    const Name name = function.successors[id].target.name;
    const NodeId node = undefined->add(name, picture.nodes.next_id());
    if (node == picture.nodes.next_id())
      picture.nodes.add({printable_name(name) + " (undefined)", {}, {Mark::missing}});
    return node;
  };

  picture.edges.reserve(function.successors.size());
  for (const BlockId block : function.blocks.ids()) {
    std::uint32_t position = 0;
    for (const SuccessorId id : function.blocks[block].successors) {
      const Successor& successor = function.successors[id];
      picture.edges.push_back({static_cast<NodeId>(block), node_for(id), position++, successor.kind,
                               caption_of(module, successor, picture.strings)});
      if (const Annotation* annotation = annotations.edges.find(id))
        annotate_edge(*annotation, picture.edges.back(), picture.strings);
    }
  }
}

/// The demangled name, and under it the symbol if that differs.
std::vector<std::string> titles_of(Name symbol) {
  std::vector<std::string> titles;
  titles.reserve(2);
  if (symbol.is_text())
    if (const std::string readable = demangle(symbol.text()); readable != symbol.text())
      titles.push_back(printable(readable));
  titles.push_back(printable_name(symbol));
  return titles;
}

void record_dominator_tree(const Dominators& dominators, Picture& picture) {
  for (const BlockId block : dominators.order())
    picture.nodes[static_cast<NodeId>(block)].immediate_dominator =
        static_cast<NodeId>(dominators.parent(block));
}

bool is_wanted(const Analysis& analysis, const RenderOptions& render_options) {
  if (analysis.runs == Analysis::Runs::unless_bare) return render_options.labels != Labels::none;
  return analysis.runs == Analysis::Runs::always || render_options.is_detailed;
}

Annotations run_analyses(const AnalysisInput& input, bool is_for_tree) {
  Annotations annotations(input.function);
  for (const Analysis& analysis : analyses)
    if (is_wanted(analysis, input.options) && (analysis.suits_trees || !is_for_tree))
      analysis.annotate(input, annotations);
  return annotations;
}

}  // namespace

std::string_view caption_of(const Module& module, const Successor& successor, StringPool& pool) {
  if (successor.kind == EdgeKind::switch_case)
    return pool.keep("case " + module.one_line(successor.case_value));
  const bool is_usual = successor.kind == EdgeKind::plain || successor.kind == EdgeKind::abnormal ||
                        successor.kind == EdgeKind::fall_through;
  return is_usual ? "" : name_of(successor.kind);
}

Annotations annotate(const Module& module, const Function& function, const Flow& flow,
                     const RenderOptions& render_options) {
  return run_analyses({module, function, flow, render_options}, false);
}

Picture draw_cfg(const Module& module, const Function& function, const Flow& flow,
                 std::span<const Diagnostic> faults, const RenderOptions& render_options,
                 const Annotations& annotations) {
  Picture picture = draw_blocks(module, function, faults, render_options, annotations);
  draw_successors(module, function, flow, annotations, picture);
  if (picture.is_detailed) record_dominator_tree(Dominators(flow.cfg), picture);
  return picture;
}

Picture draw_cfg(const Module& module, const Function& function, const Flow& flow,
                 std::span<const Diagnostic> faults, const RenderOptions& render_options) {
  return draw_cfg(module, function, flow, faults, render_options,
                  annotate(module, function, flow, render_options));
}

Annotations annotate_tree(const Module& module, const Function& function, const Flow& flow,
                          const RenderOptions& render_options) {
  return run_analyses({module, function, flow, render_options}, true);
}

void annotate_frontiers(const Function& function, const Frontiers& frontiers, bool post,
                        Annotations& annotations) {
  constexpr std::size_t most_shown = 100;
  for (const BlockId block : function.blocks.ids()) {
    const std::vector<BlockId> members =
        frontiers.sets.members(frontiers.of[block], most_shown + 1);
    std::string names;
    for (const BlockId member : std::span(members).first(std::min(members.size(), most_shown)))
      names.append(names.empty() ? "" : ", ") += function.blocks[member].label.name.str();
    annotations.blocks[block].add_text((post ? "controlled by: " : "frontier: ") +
                                       (names.empty() ? "none" : names) +
                                       (members.size() > most_shown ? " and more" : ""));
  }
}

Picture draw_blocks(const Module& module, const Function& function,
                    std::span<const Diagnostic> faults, const RenderOptions& render_options,
                    const Annotations& annotations) {
  const Labels labels = render_options.labels;
  Picture picture;
  picture.is_detailed = render_options.is_detailed;
  picture.symbols = render_options.symbols;
  if (render_options.is_detailed) {
    picture.list_entry = {render_options.file, function.mention.name.str(), function.blocks.size(),
                          function.instructions.size(), !faults.empty()};
    picture.list_entry.heat = annotations.heat;
    picture.loops = annotations.loops;
    picture.excerpts = annotations.excerpts;
    picture.links = annotations.links;
  }
  picture.bare = labels == Labels::none;
  if (!picture.bare) picture.titles = titles_of(function.mention.name);
  if (!picture.bare && render_options.names_file)
    picture.titles.push_back("in " + printable(render_options.file));
  for (const std::string& note : annotations.notes) picture.notes.push_back(printable(note));
  picture.nodes.reserve(function.blocks.size());
  if (labels == Labels::full) picture.lines.reserve(function.instructions.size());
  BlockDrawer(module, function, faults, annotations, labels, picture).draw_all();
  return picture;
}

void mark_dominance(const Dominators& dominators, const IdVector<BlockId, bool>& is_reachable,
                    Picture& picture) {
  record_dominator_tree(dominators, picture);
  if (picture.bare) return;
  for (const BlockId block : is_reachable.ids())
    if (!is_reachable[block])
      picture.nodes[static_cast<NodeId>(block)].add_marks({Mark::unreachable});
}

void draw_tree(const Function& function, const IdVector<BlockId, BlockId>& parents, bool post,
               Picture& picture) {
  picture.kind = Picture::Kind::tree;
  picture.list_entry.graph_kind = post ? "post-dominator tree" : "dominator tree";
  if (post)
    for (Picture::Node& node : picture.nodes) node.immediate_dominator = no_id<NodeId>;
  if (!picture.bare) picture.titles[0].insert(0, post ? "post-dominators of " : "dominators of ");
  const bool needs_end = post && std::count(parents.begin(), parents.end(), no_id<BlockId>) > 1;
  const NodeId end = needs_end
                         ? picture.nodes.add({picture.bare ? "" : "(end)", {}, {Mark::synthetic}})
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
