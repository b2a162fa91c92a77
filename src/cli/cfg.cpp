// graph cfg
#include "cli/commands.h"
#include "cli/gallery.h"
#include "output/cfg_picture.h"

namespace graph {

void run_cfg(const Options& options, Console& console) {
  Gallery gallery(options, console);
  for_each_input(options, Depth::flow, console, [&](Input& input) {
    gallery.add_functions(input, "", [&](FunctionId id, std::string& out) {
      const Module& module = input.module();
      const Function& function = module.functions[id];
      const Flow flow = input.examine(id);
      Picture picture = draw_blocks(module, function, input.faults(id).all(), options.labels);
      draw_successors(module, function, flow, picture);
      gallery.format().write(picture, out);
    });
  });
  gallery.finish();
}

}  // namespace graph
