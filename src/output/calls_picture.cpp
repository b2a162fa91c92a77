#include "output/calls_picture.h"

#include "support/demangle.h"
#include "support/text.h"

namespace graph {
namespace {

Picture::Node draw_node(const CallGraph::Node& node, const FaultsOf& faults_of, Picture& picture) {
  if (node.kind == CallGraph::Kind::indirect)
    return {"(indirect call)", {}, Picture::Look::notional};
  const std::string name = printable(demangle(node.name.str()));
  if (node.kind == CallGraph::Kind::external)
    return {name + "\n(external)", {}, Picture::Look::external};

  const LineId first = picture.lines.next_id();
  picture.add_fault_lines(faults_of(node.body));
  const IdRange<LineId> lines = {first, picture.lines.next_id()};
  return {name, lines, lines.empty() ? Picture::Look::plain : Picture::Look::faulty};
}

}  // namespace

Picture draw_calls(const CallGraph& calls, const FaultsOf& faults_of, const Manner& manner) {
  Picture picture;
  picture.kind = Picture::Kind::calls;
  picture.bare = manner.labels == Labels::none;
  picture.subject = {manner.file, "calls in " + printable(manner.file), calls.nodes.size()};
  if (!picture.bare) picture.titles.push_back(picture.subject.name);
  for (const CallGraph::Node& node : calls.nodes) {
    picture.nodes.add(draw_node(node, faults_of, picture));
    if (picture.bare) picture.nodes.back().heading.clear();
  }
  for (const CallGraph::Edge& call : calls.edges) {
    Picture::Edge edge{static_cast<NodeId>(call.from), static_cast<NodeId>(call.to)};
    if (calls.nodes[call.to].kind == CallGraph::Kind::indirect) edge.kind = EdgeKind::abnormal;
    if (call.count > 1) picture.add_caption(edge, counted(call.count, "call"));
    if (call.is_recursive) {
      edge.cycle = Picture::Cycle::natural;
      picture.add_caption(edge, "recursive");
    }
    picture.edges.push_back(edge);
  }
  return picture;
}

}  // namespace graph
