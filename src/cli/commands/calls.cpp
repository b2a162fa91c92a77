// graph calls
#include <unordered_set>

#include "cli/commands.h"
#include "cli/pictures/cfg_drawer.h"
#include "cli/reader.h"
#include "cli/tables.h"
#include "output/model/calls_picture.h"
#include "output/text/graph_json.h"

namespace graph {
namespace {

struct CallsOptions : PictureOrTableOptions {
  bool callers = false;

  void declare(OptionParser& parser) {
    parser.add_flag("--callers", callers, "With -f, show who reaches those functions");
    PictureOrTableOptions::declare(parser);
  }
};

/// Adds a node for each function that is declared and never called, so that -f can name it.
void add_idle_declarations(const Module& module, CallGraph& calls) {
  std::unordered_set<Name> known;
  for (const CallGraph::Node& node : calls.nodes) known.insert(node.name);
  for (const Global& global : module.globals)
    if (global.kind == GlobalKind::function && known.insert(global.mention.name).second)
      calls.nodes.add({CallGraph::Kind::external, global.mention.name});
}

class CallsCommand {
 public:
  CallsCommand(const CallsOptions& options, Console& console)
      : options_(options),
        console_(console),
        reading_(options.common),
        callees_(options.common.patterns) {
    // Any function may be a caller, and the patterns may name functions that have no body.
    if (options.callers) reading_.patterns.clear();
  }

  void run() { options_.asks_for_table() ? print() : draw(); }

 private:
  CallGraph callers_in(InputFile& input, CallGraph calls) {
    const auto indirect =
        std::find_if(calls.nodes.begin(), calls.nodes.end(),
                     [](const auto& node) { return node.kind == CallGraph::Kind::indirect; });
    const bool has_indirect_calls = indirect != calls.nodes.end();
    add_idle_declarations(input.module(), calls);
    std::vector<CalleeId> named;
    std::vector<Name> names;
    for (const CalleeId id : calls.nodes.ids()) {
      if (calls.nodes[id].name.empty()) continue;
      named.push_back(id);
      names.push_back(calls.nodes[id].name);
    }
    Selection selection(options_.common.patterns);
    std::vector<CalleeId> chosen;
    for (const std::size_t index :
         selection.select(names, input.module().notation, reading_.threads))
      chosen.push_back(named[index]);
    const bool may_lack_callers = has_indirect_calls && !chosen.empty();
    input.slot.then([this, selection, may_lack_callers, name = input.source().name()] {
      callees_.merge(selection);
      if (may_lack_callers)
        console_.note(name,
                      "calls through pointers are not followed, so there may be more callers");
    });
    return keep_callers(calls, chosen);
  }

  /// A fault in any function that is reached could hide a call, so all of those are examined.
  CallGraph examine_calls(InputFile& input) {
    CallGraph calls = find_calls(input.module(), input.selected());
    std::vector<FunctionId> reached = bodies_in(calls);
    for (const FunctionId id : reached) input.examine(id);
    input.select(std::move(reached));
    return options_.callers && !options_.common.patterns.empty()
               ? callers_in(input, std::move(calls))
               : calls;
  }

  static std::vector<FunctionId> bodies_in(const CallGraph& calls) {
    std::vector<FunctionId> bodies;
    for (const CallGraph::Node& node : calls.nodes)
      if (node.body != no_id<FunctionId>) bodies.push_back(node.body);
    return bodies;
  }

  void print() {
    const std::vector<Column> columns = {{"caller", Column::symbol},
                                         {"callee", Column::symbol},
                                         {"kind"},
                                         {"count", Column::number},
                                         {"recursive"}};
    print_table(reading_, options_.table, {Part::callees}, console_, columns,
                [&](InputFile& input, const Cell& file, Rows& rows) {
                  add_rows(examine_calls(input), file, rows);
                });
    console_.fail_for_each(callees_.describe_misses());
  }

  static void add_rows(const CallGraph& calls, const Cell& file, Rows& rows) {
    for (const CallGraph::Edge& edge : calls.edges) {
      const CallGraph::Node& callee = calls.nodes[edge.to];
      rows.add({file, cell_of(calls.nodes[edge.from].name), cell_of(callee.name),
                std::string(name_of(callee.kind)),
                Cell(std::size_t{edge.count}, edge.sure_count < edge.count),
                Cell(edge.is_recursive, edge.is_recursive != edge.is_surely_recursive)});
    }
  }

  void draw() {
    OutputSink sink(options_.common, options_.picture, console_);
    const bool is_page = sink.format().holds == Format::one_page;
    if (!is_page && !options_.picture.questions().empty())
      throw Failure("a call graph has no blocks for the facts of --show; its page, -T html, has");
    Parts parts = is_page ? CfgDrawer::parts_for(sink) : Parts{Part::measured_profile};
    if (options_.picture.show.has("source")) parts = parts | Parts{Part::debug_info};
    for_each_input(reading_, parts | Parts{Part::callees}, console_,
                   [&](InputFile& input) { draw_input(input, is_page, sink); });
    console_.fail_for_each(callees_.describe_misses());
    sink.finish();
  }

  /// In a page a node opens its function, so the functions' own graphs follow the call graph.
  void draw_input(InputFile& input, bool is_page, OutputSink& sink) {
    const CallGraph calls = examine_calls(input);
    if (calls.nodes.empty()) input.select({});
    const std::vector<FunctionId> bodies = is_page ? bodies_in(calls) : std::vector<FunctionId>();
    const Module& module = input.module();
    RenderOptions render_options = sink.render_options(input.source().name());
    const Symbols symbols(module);
    render_options.symbols = &symbols;
    const CfgDrawer drawer(sink, input);
    const auto faults_of = [&](FunctionId id) { return input.faults(id).all(); };
    sink.add_module(input, ".calls", 1 + bodies.size(), [&](std::size_t index, std::string& out) {
      if (sink.format().is_data()) return write_calls_json(input.source().name(), calls, out);
      if (index > 0) {
        const FunctionId id = bodies[index - 1];
        Diagnostics reported_before;
        return sink.format().write(
            drawer.draw(id, analyse_flow(module, module.functions[id], reported_before)), out);
      }
      Picture picture = draw_calls(module, calls, faults_of, render_options);
      picture.grows_from_callees = options_.callers;
      sink.format().write(picture, out);
    });
  }

  const CallsOptions& options_;
  Console& console_;
  CommonOptions reading_;
  Selection callees_;  // what -f has matched with --callers
};

void run_calls(const CallsOptions& options, Console& console) {
  CallsCommand(options, console).run();
}

}  // namespace

Action calls_command(OptionParser& parser) { return make_action(parser, run_calls); }

}  // namespace graph
