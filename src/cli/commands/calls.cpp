// graph calls
#include "cli/commands.h"
#include "cli/pictures/output_sink.h"
#include "cli/reader.h"
#include "cli/tables.h"
#include "output/model/calls_picture.h"
#include "output/text/graph_json.h"

namespace graph {
namespace {

/// A fault in any function that is reached could hide a call, so all of those are examined.
CallGraph examine_calls(Input& input) {
  CallGraph calls = find_calls(input.module(), input.selected());
  std::vector<FunctionId> reached;
  for (const CallGraph::Node& node : calls.nodes)
    if (node.body != no_id<FunctionId>) reached.push_back(node.body);
  for (const FunctionId id : reached) input.examine(id);
  input.select(std::move(reached));
  return calls;
}

void add_rows(Input& input, const Cell& file, Rows& rows) {
  const CallGraph calls = examine_calls(input);
  for (const CallGraph::Edge& edge : calls.edges) {
    const CallGraph::Node& callee = calls.nodes[edge.to];
    rows.add({file, cell_of(calls.nodes[edge.from].name), cell_of(callee.name),
              std::string(name_of(callee.kind)),
              Cell(std::size_t{edge.count}, edge.sure_count < edge.count),
              Cell(edge.is_recursive, edge.is_recursive != edge.is_surely_recursive)});
  }
}

void run_calls(const PictureOrTableOptions& options, Console& console) {
  const Parts parts = {Part::callees};
  if (options.asks_for_table())
    return print_table(options.common, options.table, parts, console,
                       {{"caller", Column::symbol},
                        {"callee", Column::symbol},
                        {"kind"},
                        {"count", Column::number},
                        {"recursive"}},
                       add_rows);

  OutputSink sink(options.common, options.picture, console);
  for_each_input(options.common, parts, console, [&](InputFile& input) {
    const CallGraph calls = examine_calls(input);
    sink.add_module(input, ".calls", [&](std::string& out) {
      if (sink.format().is_data()) return write_calls_json(input.source().name(), calls, out);
      const auto faults_of = [&](FunctionId id) { return input.faults(id).all(); };
      sink.format().write(draw_calls(calls, faults_of, sink.render_options(input.source().name())),
                          out);
    });
  });
  sink.finish();
}

}  // namespace

Action calls_command(OptionParser& parser) { return make_action(parser, run_calls); }

}  // namespace graph
