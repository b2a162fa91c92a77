// graph cfg
#include "cli/commands.h"
#include "cli/gallery.h"
#include "cli/reader.h"
#include "output/cfg_picture.h"
#include "output/graph_json.h"

namespace graph {
namespace {

void add_data(Gallery& gallery, Input& input) {
  const Lines lines = input.source().lines();
  const Origin origin{input.source().name(), input.module(), lines};
  gallery.add_functions(input, "", [&](FunctionId id, std::string& out) {
    const Flow flow = input.examine(id);
    write_cfg_json(origin, input.module().functions[id], flow, input.faults(id).all(), out);
  });
}

}  // namespace

void run_cfg(const Options& options, Console& console) {
  Gallery gallery(options, console);
  for_each_input(options, gallery.depth(), console, [&](Input& input) {
    if (gallery.format().is_data()) return add_data(gallery, input);
    Manner manner = gallery.manner(input.source().name());
    std::optional<Symbols> symbols;
    if (manner.is_detailed) manner.symbols = &symbols.emplace(input.module());
    gallery.add_functions(input, "", [&](FunctionId id, std::string& out) {
      const Flow flow = input.examine(id);
      gallery.format().write(draw_cfg(input.module(), input.module().functions[id], flow,
                                      input.faults(id).all(), manner),
                             out);
    });
  });
  gallery.finish();
}

}  // namespace graph
