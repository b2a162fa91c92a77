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
  bool frontier = false;

  void declare(OptionParser& parser) {
    parser.add_flag("--post", post, "Post-dominators, to NAME.postdom.dot");
    parser.add_flag("--frontier", frontier,
                    "Add dominance frontiers; with --post, control dependences");
    PictureOrTableOptions::declare(parser);
  }
};

struct Tree {
  Flow flow;
  Dominators dominators;  // a picture marks dominance even if it shows post-dominators
  IdVector<BlockId, bool> is_reachable;
  IdVector<BlockId, BlockId> parents = {};
  std::optional<Frontiers> frontiers = {};
};

Tree tree_of(Input& input, FunctionId id, const DomOptions& options) {
  Flow flow = input.examine(id);
  Dominators dominators(flow.cfg);
  auto is_reachable = find_reachable_blocks(input.module().functions[id], flow.cfg);
  Tree tree{std::move(flow), std::move(dominators), std::move(is_reachable)};
  const Cfg& cfg = tree.flow.cfg;
  if (options.post)
    tree.parents = find_post_dominators(cfg);
  else
    for (const BlockId block : cfg.blocks()) tree.parents.add(tree.dominators.parent(block));
  if (options.frontier)
    tree.frontiers = options.post ? find_control_dependences(cfg) : find_dominance_frontiers(cfg);
  return tree;
}

void refuse_huge_frontiers(const Function& function, const Frontiers& frontiers) {
  std::size_t count = 0;
  for (const dataflow::BitSet frontier : frontiers.of)
    if ((count += frontiers.sets.size(frontier)) > List::most_items)
      throw too_many_items(function.mention.name);
}

void add_tree_rows(const DomOptions& options, const Function& function, const Tree& tree,
                   const Cell& file, Rows& rows) {
  if (tree.frontiers) refuse_huge_frontiers(function, *tree.frontiers);
  const auto name = [&](BlockId block) {
    return block == no_id<BlockId> ? Name() : function.blocks[block].label.name;
  };
  for (const BlockId block : function.blocks.ids()) {
    List frontier;
    if (tree.frontiers)
      for (const BlockId member : tree.frontiers->sets.members(tree.frontiers->of[block]))
        frontier.add(List::item(name(member).str(), options.common.json));
    rows.add({file, cell_of(function.mention.name), cell_of(name(block)),
              cell_of(name(tree.parents[block]), function.has_doubts),
              static_cast<bool>(tree.is_reachable[block]),
              Cell(std::move(frontier), function.has_doubts)});
  }
}

void print_rows(const DomOptions& options, Console& console) {
  const std::vector<Column> columns = {
      {"function", Column::symbol},
      {"block"},
      {options.post ? "ipdom" : "idom"},
      {"reachable"},
      {"frontier", Column::word, options.frontier ? Column::always : Column::never}};
  print_table(options.common, options.table, {Part::edges}, console, columns,
              [&](Input& input, const Cell& file, Rows& rows) {
                rows.add_for_each(input.selected(), options.common.threads,
                                  [&](FunctionId id, Rows& own) {
                                    add_tree_rows(options, input.module().functions[id],
                                                  tree_of(input, id, options), file, own);
                                  });
              });
}

void draw_dom(const DomOptions& options, const OutputSink& sink, Input& input, FunctionId id,
              std::string& out) {
  const Function& function = input.module().functions[id];
  const Tree tree = tree_of(input, id, options);
  if (sink.format().is_data())
    return write_tree_json(input.source().name(), function, tree.parents, out);
  const RenderOptions render_options = sink.render_options(input.source().name());
  Annotations annotations = annotate_tree(input.module(), function, tree.flow, render_options);
  if (tree.frontiers) annotate_frontiers(function, *tree.frontiers, options.post, annotations);
  Picture picture = draw_blocks(input.module(), function, input.marked_faults(id).all(),
                                render_options, annotations);
  mark_dominance(tree.dominators, tree.is_reachable, picture);
  draw_tree(function, tree.parents, options.post, picture);
  sink.format().write(picture, out);
}

void run_dom(const DomOptions& options, Console& console) {
  if (options.asks_for_table()) return print_rows(options, console);

  OutputSink sink(options.common, options.picture, console);
  if (options.frontier && sink.format().is_data())
    throw Failure("for the frontiers as JSON, use --json alone");
  if (options.frontier && options.picture.node_labels() == Labels::none)
    throw Failure("--labels none leaves no room for --frontier");
  for_each_input(options.common, sink.parts(), console, [&](InputFile& input) {
    sink.add_functions(
        input, options.post ? ".postdom" : ".dom",
        [&](FunctionId id, std::string& out) { draw_dom(options, sink, input, id, out); });
  });
  sink.finish();
}

}  // namespace

Action dom_command(OptionParser& parser) { return make_action(parser, run_dom); }

}  // namespace graph
