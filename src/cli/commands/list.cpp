// graph list
#include "cli/commands.h"
#include "cli/tables.h"
#include "passes/loops.h"
#include "support/demangle.h"

namespace graph {
namespace {

struct ListOptions {
  TableOptions table;
  CommonOptions common;

  void declare(OptionParser& parser) {
    table.declare(parser);
    common.declare(parser);
  }
};

void add_function_row(Input& input, FunctionId id, bool is_json, const Cell& file, Rows& rows) {
  const Function& function = input.module().functions[id];
  const std::string name = function.mention.name.str();
  const Cfg cfg = input.examine(id).cfg;
  const auto figure = [&](std::size_t number) { return Cell(number, function.has_doubts); };
  rows.add({file, name, cfg.size(), figure(cfg.successors.arc_count()),
            function.instructions.size(), figure(find_loops(cfg, Dominators(cfg)).loops.size()),
            figure(cyclomatic_complexity(cfg)), is_json ? demangle(name) : ""});
}

void run_list(const ListOptions& options, Console& console) {
  const std::vector<Column> columns = {
      {"name", Column::symbol},
      {"blocks", Column::number},
      {"edges", Column::number},
      {"instructions", Column::number},
      {"loops", Column::number},
      {"complexity", Column::number},
      {"demangled", Column::phrase, Column::only_as_json},
  };
  print_table(options.common, options.table, {Part::edges}, console, columns,
              [&](Input& input, const Cell& file, Rows& rows) {
                for (const FunctionId id : input.selected())
                  add_function_row(input, id, options.common.json, file, rows);
              });
}

}  // namespace

Action list_command(OptionParser& parser) { return make_action(parser, run_list); }

}  // namespace graph
