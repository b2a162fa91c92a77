#include "output/model/calls_picture.h"

#include "support/demangle.h"
#include "support/text.h"

namespace graph {
namespace {

Picture::Node draw_node(const CallGraph::Node& node, const FaultsOf& faults_of, Picture& picture) {
  if (node.kind == CallGraph::Kind::indirect) return {"(indirect call)", {}, {Mark::synthetic}};
  const std::string name = printable(demangle(node.name.str()));
  if (node.kind == CallGraph::Kind::external) return {name + "\n(external)", {}, {Mark::external}};

  const LineId first = picture.lines.next_id();
  picture.add_fault_lines(faults_of(node.body));
  const IdRange<LineId> lines = {first, picture.lines.next_id()};
  return {name, lines, lines.empty() ? MarkSet() : MarkSet{Mark::faulty}};
}

std::string caption_of(const CallGraph::Edge& call) {
  if (call.sure_count == 0) return "doubtful";
  const std::string calls = counted(call.count, "call");
  return call.sure_count == call.count ? calls : fmt::format("{} to {}", call.sure_count, calls);
}

}  // namespace

Picture draw_calls(const CallGraph& calls, const FaultsOf& faults_of,
                   const RenderOptions& render_options) {
  Picture picture;
  picture.kind = Picture::Kind::calls;
  picture.bare = render_options.labels == Labels::none;
  picture.list_entry = {render_options.file, "calls in " + printable(render_options.file),
                        calls.nodes.size()};
  if (!picture.bare) picture.titles.push_back(picture.list_entry.name);
  for (const CallGraph::Node& node : calls.nodes) {
    picture.nodes.add(draw_node(node, faults_of, picture));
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
