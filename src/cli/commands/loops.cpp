// graph loops
#include "cli/commands.h"
#include "cli/tables.h"
#include "passes/frequencies.h"
#include "passes/loop_summaries.h"

namespace graph {
namespace {

struct LoopsOptions {
  TableOptions table;
  CommonOptions common;

  void declare(OptionParser& parser) {
    table.declare(parser);
    common.declare(parser);
  }
};

/// Returns whether the function has an irreducible cycle, which is no loop and so has no row.
bool add_loop_rows(Input& input, FunctionId id, const Cell& file, Rows& rows) {
  const Module& module = input.module();
  const Function& function = module.functions[id];
  const Flow flow = input.examine(id);
  if (!has_cycle(flow.cfg)) return false;
  const LoopAnalysis analysis(flow.cfg);
  const Frequencies frequencies = find_frequencies(function, flow, analysis);
  const auto summaries = summarize_loops(module, function, flow.cfg, analysis);
  for (const LoopId each : analysis.forest.outline()) {
    const Loop& loop = analysis.forest.loops[each];
    const LoopSummary& summary = summaries[each];
    const double frequency = frequencies.of_block[loop.header];
    const std::optional<std::uint64_t> count = count_of(function, frequency);
    const auto figure = [&](std::size_t number) { return Cell(number, function.has_doubts); };
    rows.add({file, cell_of(function.mention.name),
              cell_of(function.blocks[loop.header].label.name), figure(loop.depth),
              figure(loop.size), figure(summary.instructions),
              Cell(frequency, frequencies.is_estimate || function.has_doubts),
              count ? Cell(static_cast<std::size_t>(*count), frequencies.is_estimate && *count > 0)
                    : Cell(),
              static_cast<std::size_t>(summary.vector_width), summary.is_scalable, summary.source});
  }
  return analysis.regions.count > 0;
}

void run_loops(const LoopsOptions& options, Console& console) {
  const std::vector<Column> columns = {
      {"function", Column::symbol},
      {"header"},
      {"depth", Column::number},
      {"blocks", Column::number},
      {"instructions", Column::number},
      {"frequency", Column::number},
      {"count", Column::number},
      {"vector_width", Column::number},
      {"scalable", Column::word, Column::only_as_json},
      {"source", Column::phrase},
  };
  const Parts parts = {Part::edges, Part::types, Part::debug_info, Part::profile};
  print_table(options.common, options.table, parts, console, columns,
              [&](InputFile& input, const Cell& file, Rows& rows) {
                std::size_t irreducible = 0;
                for (const FunctionId id : input.selected())
                  irreducible += add_loop_rows(input, id, file, rows) ? 1 : 0;
                if (irreducible == 0) return;
                rows.note("an irreducible cycle has no header, and so no row; there are some in " +
                          counted(irreducible, "function"));
              });
}

}  // namespace

Action loops_command(OptionParser& parser) { return make_action(parser, run_loops); }

}  // namespace graph
