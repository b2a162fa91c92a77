// graph cfg
#include "cli/commands.h"
#include "cli/pictures/cfg_drawer.h"
#include "cli/reader.h"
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
  for_each_input(options.common, CfgDrawer::parts_for(sink), console, [&](InputFile& input) {
    sink.format().is_data() ? add_data(sink, input) : CfgDrawer(sink, input).add_all("");
  });
  sink.finish();
}

}  // namespace

Action cfg_command(OptionParser& parser) { return make_action(parser, run_cfg); }

}  // namespace graph
