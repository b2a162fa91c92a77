// graph cfg
#include "cli/commands.h"
#include "cli/output_sink.h"
#include "cli/reader.h"
#include "output/model/cfg_picture.h"
#include "output/text/graph_json.h"

namespace graph {
namespace {

void add_data(OutputSink& sink, Input& input) {
  const Lines lines = input.source().lines();
  const Origin origin{input.source().name(), input.module(), lines};
  sink.add_functions(input, "", [&](FunctionId id, std::string& out) {
    const Flow flow = input.examine(id);
    write_cfg_json(origin, input.module().functions[id], flow, input.faults(id).all(), out);
  });
}

}  // namespace

void run_cfg(const Options& options, Console& console) {
  OutputSink sink(options, console);
  for_each_input(options, sink.depth(), console, [&](Input& input) {
    if (sink.format().is_data()) return add_data(sink, input);
    RenderOptions render_options = sink.render_options(input.source().name());
    std::optional<Symbols> symbols;
    if (render_options.is_detailed) render_options.symbols = &symbols.emplace(input.module());
    sink.add_functions(input, "", [&](FunctionId id, std::string& out) {
      const Flow flow = input.examine(id);
      sink.format().write(draw_cfg(input.module(), input.module().functions[id], flow,
                                   input.faults(id).all(), render_options),
                          out);
    });
  });
  sink.finish();
}

}  // namespace graph
