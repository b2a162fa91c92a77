// graph dom
#include "cli/commands.h"
#include "cli/pictures/output_sink.h"
#include "cli/reader.h"
#include "cli/tables.h"
#include "output/model/cfg_picture.h"
#include "output/text/graph_json.h"
#include "passes/post_dominators.h"
#include "passes/unreachable.h"

namespace graph {
namespace {

struct DomOptions : PictureOrTableOptions {
  bool post = false;

  void declare(OptionParser& parser) {
    parser.add_flag("--post", post, "Post-dominators, to NAME.postdom.dot");
    PictureOrTableOptions::declare(parser);
  }
};

struct Tree {
  Flow flow;
  Dominators dominators;  // a picture marks dominance even if it shows post-dominators
  IdVector<BlockId, bool> is_reachable;
  IdVector<BlockId, BlockId> parents;
};

Tree tree_of(Input& input, FunctionId id, bool post) {
  Flow flow = input.examine(id);
  Dominators dominators(flow.cfg);
  auto is_reachable = find_reachable_blocks(input.module().functions[id], flow.cfg);
  Tree tree{std::move(flow), std::move(dominators), std::move(is_reachable), {}};
  const Cfg& cfg = tree.flow.cfg;
  if (post)
    tree.parents = find_post_dominators(cfg);
  else
    for (const BlockId block : cfg.blocks()) tree.parents.add(tree.dominators.parent(block));
  return tree;
}

void print_rows(const DomOptions& options, Console& console) {
  const std::vector<Column> columns = {
      {"function", Column::symbol}, {"block"}, {options.post ? "ipdom" : "idom"}, {"reachable"}};
  print_table(options.common, options.table, {Part::edges}, console, columns,
              [&](Input& input, const Cell& file, Rows& rows) {
                for (const FunctionId id : input.selected()) {
                  const Function& function = input.module().functions[id];
                  const auto name = [&](BlockId block) {
                    return block == no_id<BlockId> ? Name() : function.blocks[block].label.name;
                  };
                  const Tree tree = tree_of(input, id, options.post);
                  for (const BlockId block : function.blocks.ids())
                    rows.add({file, cell_of(function.mention.name), cell_of(name(block)),
                              cell_of(name(tree.parents[block]), function.has_doubts),
                              static_cast<bool>(tree.is_reachable[block])});
                }
              });
}

void run_dom(const DomOptions& options, Console& console) {
  if (options.asks_for_table()) return print_rows(options, console);

  OutputSink sink(options.common, options.picture, console);
  for_each_input(options.common, sink.parts(), console, [&](InputFile& input) {
    sink.add_functions(
        input, options.post ? ".postdom" : ".dom", [&](FunctionId id, std::string& out) {
          const Function& function = input.module().functions[id];
          const Tree tree = tree_of(input, id, options.post);
          if (sink.format().is_data())
            return write_tree_json(input.source().name(), function, tree.parents, out);
          Picture picture =
              draw_blocks(input.module(), function, tree.flow, input.marked_faults(id).all(),
                          sink.render_options(input.source().name()));
          mark_dominance(tree.dominators, tree.is_reachable, picture);
          draw_tree(function, tree.parents, options.post, picture);
          sink.format().write(picture, out);
        });
  });
  sink.finish();
}

}  // namespace

Action dom_command(OptionParser& parser) { return make_action(parser, run_dom); }

}  // namespace graph
