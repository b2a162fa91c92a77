// graph cfg
#include "cli/commands.h"
#include "cli/gallery.h"
#include "output/cfg_picture.h"
#include "output/graph_json.h"

namespace graph {
namespace {

Picture draw_cfg(Input& input, FunctionId id, Labels labels) {
  const Function& function = input.module().functions[id];
  const Flow flow = input.examine(id);
  Picture picture = draw_blocks(input.module(), function, input.faults(id).all(), labels);
  draw_successors(input.module(), function, flow, picture);
  if (!picture.bare && (function.blocks.size() > 1 || !function.successors.empty())) {
    const Shape shape(flow.cfg);
    fade_unreachable(shape.dominators, picture);
    mark_cycles(shape, picture);
  }
  return picture;
}

void add_data(Gallery& gallery, Input& input) {
  const Lines lines(input.source().text());
  const Origin origin{input.source().name(), input.module(), lines};
  gallery.add_functions(input, "", [&](FunctionId id, std::string& out) {
    const Flow flow = input.examine(id);
    write_cfg_json(origin, input.module().functions[id], flow, input.faults(id).all(), out);
  });
}

}  // namespace

void run_cfg(const Options& options, Console& console) {
  Gallery gallery(options, console);
  for_each_input(options, Depth::flow, console, [&](Input& input) {
    if (gallery.format().is_data()) return add_data(gallery, input);
    gallery.add_functions(input, "", [&](FunctionId id, std::string& out) {
      gallery.format().write(draw_cfg(input, id, options.labels), out);
    });
  });
  gallery.finish();
}

}  // namespace graph
