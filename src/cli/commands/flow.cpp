// graph flow
#include "cli/commands.h"
#include "cli/pictures/cfg_drawer.h"
#include "cli/tables.h"
#include "output/text/constant_text.h"
#include "passes/dataflow/block_facts.h"
#include "passes/dataflow/too_complex.h"

namespace graph {
namespace {

using dataflow::BlockFacts;
using dataflow::Question;

struct FlowOptions {
  std::string analysis;
  bool only_live = false;
  PictureOptions picture;
  TableOptions table;
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_value({.names = "ANALYSIS",
                      .value = "",
                      .help = "live, reaching or constants",
                      .repeat = Option::Repeat::is_error,
                      .is_required = true},
                     analysis);
    parser.add_check([this]() -> std::string {
      if (dataflow::question_named(analysis)) return "";
      return "name live, reaching or constants first, as in 'graph flow live file.ll'";
    });
    parser.add_flag("--live", only_live, "Leave out the variables that are not live");
    table.declare(parser);
    picture.declare(parser);
    common.declare(parser);
  }
};

/// Makes the cells of one function. A name can stand in very many, so each is escaped only once.
class FactCells {
 public:
  FactCells(const Function& function, BlockFacts& facts, Question question, bool is_json)
      : function_(function),
        facts_(facts),
        is_json_(is_json),
        is_map_(question == Question::constants),
        names_(facts.subjects().size()) {}

  Cell cell_at(BlockId block, BlockFacts::Side side) {
    List list{.is_map = is_map_};
    for (const auto& [subject, constant] : facts_.list(block, side)) {
      list.add(name_of(subject));
      if (!is_map_) continue;
      list.items += is_json_ ? ':' + constant_as_json(constant)
                             : '=' + List::item(spell_constant(constant), false);
    }
    return {std::move(list), facts_.is_doubtful()};
  }

 private:
  const std::string& name_of(BlockFacts::SubjectId id) {
    if (!names_[id].empty()) return names_[id];
    const auto& [variable, block] = facts_.subjects()[id];
    const std::string place =
        block == no_id<BlockId> ? "" : '@' + function_.blocks[block].label.name.str();
    return names_[id] = List::item(variable.str() + place, is_json_);
  }

  const Function& function_;
  BlockFacts& facts_;
  bool is_json_;
  bool is_map_;
  IdVector<BlockFacts::SubjectId, std::string> names_;
};

/// Every definition of a long chain of blocks reaches all the later ones, so a full table can be
/// quadratic. Returns whether the dead variables had to go for that reason.
bool fit_table(BlockFacts& facts, const Function& function) {
  if (!facts.has_more_than(List::most_items)) return false;
  facts.keep_only_live();
  if (facts.has_more_than(List::most_items)) throw too_many_items(function.mention.name);
  return true;
}

void add_flow_rows(const FlowOptions& options, InputFile& input, FunctionId id, const Cell& file,
                   Rows& rows) {
  const Question question = *dataflow::question_named(options.analysis);
  const Function& function = input.module().functions[id];
  BlockFacts facts(input.module(), function, input.examine(id), question);
  if (options.only_live) facts.keep_only_live();
  const bool is_cut = fit_table(facts, function);
  if (is_cut)
    rows.note(
        fmt::format("the rows of {} would hold over {} million names, so they give only the "
                    "live variables, as with --live",
                    quote(function.mention.name.str()), List::most_items / 1'000'000));
  FactCells cells(function, facts, question, options.common.json);
  for (const BlockId block : function.blocks.ids())
    rows.add({file, cell_of(function.mention.name), cell_of(function.blocks[block].label.name),
              cells.cell_at(block, BlockFacts::Side::in),
              cells.cell_at(block, BlockFacts::Side::out)});
}

void draw_flow(FlowOptions options, Console& console) {
  if (options.picture.node_labels() == Labels::none)
    throw Failure("--labels none leaves no room for the facts");
  options.picture.show.lists.push_back(options.analysis);
  OutputSink sink(options.common, options.picture, console);
  for_each_input(options.common, CfgDrawer::parts_for(sink), console,
                 [&](InputFile& input) { CfgDrawer(sink, input).add_all("." + options.analysis); });
  sink.finish();
}

void run_flow(const FlowOptions& options, Console& console) {
  if (options.picture.is_wanted_in_place_of_rows(options.common))
    return draw_flow(options, console);
  const std::vector<Column> columns = {{"function", Column::symbol}, {"block"}, {"in"}, {"out"}};
  print_table(options.common, options.table, {Part::edges, Part::semantics}, console, columns,
              [&](InputFile& input, const Cell& file, Rows& rows) {
                rows.add_for_each(
                    input.selected(), options.common.threads, [&](FunctionId id, Rows& own) {
                      dataflow::naming(input.module().functions[id],
                                       [&] { add_flow_rows(options, input, id, file, own); });
                    });
              });
}

}  // namespace

Action flow_command(OptionParser& parser) { return make_action(parser, run_flow); }

}  // namespace graph
