#include "output/model/calls_picture.h"

#include "output/model/draw_annotations.h"
#include "passes/source_places.h"
#include "support/demangle.h"
#include "support/text.h"

namespace graph {
namespace {

/// The earliest of the function's own lines that has code. Its line is 0 if there is none.
SourcePlace first_place_in(const Module& module, const Function& function) {
  SourcePlace first;
  for (const InstructionId id : function.instructions.ids())
    if (const SourcePlace place = own_place(module, function, id);
        place.line > 0 && (first.line == 0 || place.line < first.line))
      first = place;
  return first;
}

/// How often the function was called, and where its source starts.
void draw_facts(const Module& module, const Function& function, const RenderOptions& options,
                Picture& picture) {
  Annotation facts;
  if (function.entry_count)
    facts.add_text("called " + counted(*function.entry_count, "time"), Annotation::Position::after,
                   Mark::runs);
  const SourcePlace first =
      options.sources != nullptr ? first_place_in(module, function) : SourcePlace();
  if (first.line > 0)
    facts.add_text(describe_line(first, *options.sources, options.file),
                   Annotation::Position::after, Mark::source);
  draw_texts(facts, Annotation::Position::after, picture);
}

Picture::Node draw_node(const Module& module, const CallGraph::Node& node,
                        const FaultsOf& faults_of, const RenderOptions& options, Picture& picture) {
  if (node.kind == CallGraph::Kind::indirect) return {"(indirect call)", {}, {Mark::synthetic}};
  Picture::Node drawn{printable(demangle(node.name.str()))};
  drawn.symbol = picture.strings.keep(node.name.str());
  if (node.kind == CallGraph::Kind::external) {
    drawn.heading += "\n(external)";
    drawn.marks = {Mark::external};
    return drawn;
  }
  drawn.lines.first = picture.lines.next_id();
  if (!picture.bare) draw_facts(module, module.functions[node.body], options, picture);
  picture.add_fault_lines(faults_of(node.body));
  drawn.lines.last = picture.lines.next_id();
  if (!faults_of(node.body).empty()) drawn.marks = {Mark::faulty};
  return drawn;
}

std::string caption_of(const CallGraph::Edge& call) {
  if (call.sure_count == 0) return "doubtful";
  const std::string calls = counted(call.count, "call");
  return call.sure_count == call.count ? calls : fmt::format("{} to {}", call.sure_count, calls);
}

}  // namespace

Picture draw_calls(const Module& module, const CallGraph& calls, const FaultsOf& faults_of,
                   const RenderOptions& render_options) {
  Picture picture;
  picture.kind = Picture::Kind::calls;
  picture.bare = render_options.labels == Labels::none;
  picture.list_entry = {render_options.file, "calls in " + printable(render_options.file),
                        calls.nodes.size()};
  if (!picture.bare) picture.titles.push_back(picture.list_entry.name);
  for (const CallGraph::Node& node : calls.nodes) {
    picture.nodes.add(draw_node(module, node, faults_of, render_options, picture));
    if (picture.bare) picture.nodes.back().heading.clear();
  }
  for (const CallGraph::Edge& call : calls.edges) {
    Picture::Edge edge{static_cast<NodeId>(call.from), static_cast<NodeId>(call.to)};
    if (calls.nodes[call.to].kind == CallGraph::Kind::indirect) edge.kind = EdgeKind::abnormal;
    if (call.sure_count == 0) edge.kind = EdgeKind::doubtful;
    if (call.count > 1 || call.sure_count == 0)
      edge.caption = picture.strings.keep(caption_of(call));
    if (call.is_recursive) {
      edge.marks.add(Mark::back_edge);
      edge.mark_label = call.is_surely_recursive ? "recursive" : "recursive?";
    }
    picture.edges.push_back(edge);
  }
  return picture;
}

}  // namespace graph
