// graph count
#include <algorithm>
#include <span>

#include "cli/commands.h"
#include "cli/tables.h"

namespace graph {
namespace {

struct Tally {
  std::string_view opcode;
  std::size_t count = 0;
};

/// Returns the opcodes that occur, the commonest first. Ties are ordered by name.
std::vector<Tally> count_opcodes(const Module& module, std::span<const FunctionId> functions) {
  std::vector<Tally> tallies;
  for (const std::string_view opcode : module.opcodes) tallies.push_back({opcode});
  for (const FunctionId id : functions)
    for (const Instruction& instruction : module.functions[id].instructions)
      ++tallies[index_of(instruction.opcode)].count;
  std::erase_if(tallies, [](const Tally& tally) { return tally.count == 0; });
  std::sort(tallies.begin(), tallies.end(), [](const Tally& a, const Tally& b) {
    return a.count != b.count ? a.count > b.count : a.opcode < b.opcode;
  });
  return tallies;
}

void run_count(const ScopedTableOptions& options, Console& console) {
  const std::vector<Column> columns = {
      {"opcode"},
      {"count", Column::number},
      {"function", Column::symbol, options.is_per_function() ? Column::always : Column::never}};
  print_table(options.common, options.table, Parts(), console, columns,
              [&](Input& input, const Cell& file, Rows& rows) {
                const Module& module = input.module();
                const auto add_rows = [&](std::span<const FunctionId> functions, Name name) {
                  for (const Tally& tally : count_opcodes(module, functions))
                    rows.add({file, std::string(tally.opcode), tally.count, cell_of(name)});
                };
                if (!options.is_per_function()) return add_rows(input.selected(), {});
                for (const FunctionId& id : input.selected())
                  add_rows({&id, 1}, module.functions[id].mention.name);
              });
}

}  // namespace

Action count_command(OptionParser& parser) { return make_action(parser, run_count); }

}  // namespace graph
