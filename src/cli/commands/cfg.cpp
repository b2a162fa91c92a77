// graph cfg
#include "cli/commands.h"
#include "cli/pictures/output_sink.h"
#include "cli/reader.h"
#include "output/model/cfg_picture.h"
#include "output/text/graph_json.h"

namespace graph {
namespace {

struct CfgOptions {
  PictureOptions picture;
  CommonOptions common;

  void declare(OptionParser& parser) {
    picture.declare(parser);
    common.declare(parser);
  }
};

void add_data(OutputSink& sink, InputFile& input) {
  const Lines lines = input.source().lines();
  const Origin origin{input.source().name(), input.module(), lines};
  sink.add_functions(input, "", [&](FunctionId id, std::string& out) {
    const Flow flow = input.examine(id);
    write_cfg_json(origin, input.module().functions[id], flow, input.faults(id).all(), out);
  });
}

void run_cfg(const CfgOptions& options, Console& console) {
  OutputSink sink(options.common, options.picture, console);
  for_each_input(options.common, sink.parts(), console, [&](InputFile& input) {
    if (sink.format().is_data()) return add_data(sink, input);
    RenderOptions render_options = sink.render_options(input.source().name());
    std::optional<Symbols> symbols;
    if (render_options.is_detailed) render_options.symbols = &symbols.emplace(input.module());
    sink.add_functions(input, "", [&](FunctionId id, std::string& out) {
      const Flow flow = input.examine(id);
      Picture picture = draw_cfg(input.module(), input.module().functions[id], flow,
                                 input.marked_faults(id).all(), render_options);
      if (const std::string& note = input.note_on_outer_violations(); !note.empty())
        picture.faults.push_back(note);
      sink.format().write(picture, out);
    });
  });
  sink.finish();
}

}  // namespace

Action cfg_command(OptionParser& parser) { return make_action(parser, run_cfg); }

}  // namespace graph
