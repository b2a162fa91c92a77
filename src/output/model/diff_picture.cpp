#include "output/model/diff_picture.h"

#include "output/model/cfg_picture.h"
#include "output/model/changed_code.h"
#include "output/model/code_drawer.h"
#include "output/model/draw_annotations.h"

namespace graph {
namespace {

/// Adds a difference to the picture of the new function, which has no code yet.
class DifferenceDrawer {
 public:
  DifferenceDrawer(const Difference& difference, Picture& picture)
      : difference_(difference),
        picture_(picture),
        old_nodes_(difference.before.function.blocks.size(), no_id<NodeId>) {}

  void mark_graph() {
    for (const Difference::Block& block : difference_.blocks)
      if (!block.is_out_of_sight()) mark_node(block);
    for (const Difference::Block& block : difference_.blocks)
      for (const Difference::Edge& edge : block.edges) mark_edge(block, edge);
    picture_.sort_edges();
  }

  /// `annotations` are those of the new function.
  void add_code(const Annotations& annotations) {
    const Listing& before = difference_.before;
    const Listing& after = difference_.after;
    CodeDrawer new_code(after.module, after.function, picture_);
    CodeDrawer old_code(before.module, before.function, picture_, old_nodes_);
    picture_.parameters.clear();
    new_code.draw_parameters();
    for (const ValueId id : before.values.ids())
      if (const ValueId partner = difference_.new_value_of[id]; partner != no_id<ValueId>)
        old_code.share_value(before.values[id].name, new_code, after.values[partner].name);

    ChangedCode changed(difference_);
    for (const Difference::Block& block : difference_.blocks) {
      if (block.is_out_of_sight()) continue;
      Picture::Node& node = picture_.nodes[node_of(block)];
      const LineId first = picture_.lines.next_id();
      if (shows_headers_in(block)) draw_headers(changed, old_code, new_code);
      const std::vector<ShownCode> shown = changed.lines_of(block);
      for (std::size_t i = 0; i < shown.size(); ++i) {
        const Difference::Line& line = block.lines[i];
        line.change == Change::removed ? draw_line(line, shown[i], old_code)
                                       : draw_new_line(line, shown[i], new_code, annotations);
      }
      // The block's faults and its own annotations follow its code.
      for (const LineId line : node.lines) picture_.lines.add(picture_.lines[line]);
      node.lines = {first, picture_.lines.next_id()};
    }
  }

 private:
  void draw_headers(ChangedCode& changed, CodeDrawer& old_code, CodeDrawer& new_code) const {
    const auto draw_both = [&](const ShownChange& shown) {
      if (!shown.before.empty()) old_code.draw_change(Change::removed, shown.before);
      if (!shown.after.empty()) new_code.draw_change(Change::added, shown.after);
    };
    if (difference_.header_differs) draw_both(changed.header());
    for (const Difference::Declaration declaration : difference_.declarations)
      draw_both(changed.declaration(declaration));
  }

  /// Only what is known to be gone is red, and only what is new is green. An old form is a note,
  /// since it is no part of the new code.
  void draw_line(Difference::Line line, const ShownCode& shown, CodeDrawer& code) {
    using enum Difference::Line::Fate;
    if (line.fate == plain) return code.draw_change(line.id, line.change, shown);
    const bool is_new = line.change == Change::added;
    if (is_new)
      code.draw_with_sign(line.id, '>', Picture::Line::Kind::code, shown);
    else
      code.draw_with_sign(line.id, line.fate == unknown ? '?' : '<',
                          Picture::Line::Kind::annotation, shown);
    picture_.lines.back().marks = {is_new ? Mark::new_form : Mark::old_form};
  }

  void draw_new_line(Difference::Line line, const ShownCode& shown, CodeDrawer& code,
                     const Annotations& annotations) {
    draw_annotated(annotations.instructions.find(line.id), picture_, [&](MarkSet marks) {
      draw_line(line, shown, code);
      picture_.lines.back().marks.add(marks);
    });
  }

  [[nodiscard]] bool shows_headers_in(const Difference::Block& block) const {
    return (difference_.header_differs || !difference_.declarations.empty()) &&
           block.new_id == entry_block && !difference_.before.function.blocks.empty();
  }

  [[nodiscard]] NodeId node_of(const Difference::Block& block) const {
    return block.change == Change::removed ? old_nodes_[block.old_id]
                                           : static_cast<NodeId>(block.new_id);
  }

  void mark_node(const Difference::Block& block) {
    auto node = static_cast<NodeId>(block.new_id);
    if (block.change == Change::removed) {
      const Name name = difference_.before.function.blocks[block.old_id].label.name;
      node = picture_.nodes.add({picture_.bare ? "" : printable(name.str()) + " (removed)"});
    }
    picture_.nodes[node].add_marks(marks_for(
        shows_headers_in(block) && block.change == Change::none ? Change::changed : block.change));
    if (block.old_id != no_id<BlockId>) old_nodes_[block.old_id] = node;
  }

  void mark_edge(const Difference::Block& block, const Difference::Edge& edge) {
    // Until the edges are sorted, each successor of the new function is at the index of its id.
    if (edge.change != Change::removed) {
      picture_.edges[index_of(edge.id)].marks.add(marks_for(edge.change));
      return;
    }
    const Listing& before = difference_.before;
    const BlockId target = before.targets[edge.id];
    if (target == no_id<BlockId> || old_nodes_[target] == no_id<NodeId>) return;
    const Successor& successor = before.function.successors[edge.id];
    picture_.edges.push_back({.from = node_of(block),
                              .to = old_nodes_[target],
                              .kind = successor.kind,
                              .caption = caption_of(before.module, successor, picture_.strings),
                              .marks = {Mark::removed}});
  }

  const Difference& difference_;
  Picture& picture_;
  IdVector<BlockId, NodeId> old_nodes_;
};

}  // namespace

Picture draw_difference(const Difference& difference, std::span<const Diagnostic> faults,
                        const RenderOptions& render_options) {
  const Listing& after = difference.after;
  RenderOptions without_code = render_options;
  if (render_options.labels == Labels::full) without_code.labels = Labels::names;
  const Flow flow{after.targets, build_cfg(after.function, after.targets), faults.empty()};
  const Annotations annotations = annotate(after.module, after.function, flow, render_options);
  Picture picture = draw_cfg(after.module, after.function, flow, faults, without_code, annotations);
  picture.shows_changes = true;
  DifferenceDrawer drawer(difference, picture);
  drawer.mark_graph();
  if (render_options.labels == Labels::full) drawer.add_code(annotations);
  return picture;
}

}  // namespace graph
