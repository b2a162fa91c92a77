// graph vars
#include "cli/commands.h"
#include "cli/tables.h"
#include "passes/variables.h"

namespace graph {
namespace {

struct Variable {
  Cell name;
  Cell kind;
  Cell type;
  bool is_constant;
};

Variable describe(const Module& module, const Global& global) {
  return {cell_of(global.mention.name), Cell("global", global.is_doubtful),
          module.one_line(global.type.span), global.kind == GlobalKind::constant};
}

Variable describe(const Module& module, const Local& local) {
  return {cell_of(local.mention.name), "local", module.one_line(local.type), false};
}

std::string summary_of(Access access) {
  std::string words;
  if (access.reads) words += ",read";
  if (access.writes) words += ",write";
  if (access.takes_address) words += ",address";
  return words.empty() ? words : words.substr(1);
}

/// Adds one row for each variable.
void add_module_rows(Input& input, const Cell& file, Rows& rows) {
  const Module& module = input.module();
  const auto add = [&](const Variable& variable, const Cell& function) {
    rows.add({file, variable.name, variable.kind, function, variable.type, variable.is_constant});
  };
  for (const Global& global : module.globals)
    if (is_variable(global)) add(describe(module, global), {});
  for (const FunctionId id : input.selected())
    for (const Local& local : *module.functions[id].locals)
      add(describe(module, local), cell_of(module.functions[id].mention.name));
}

/// Adds, for each function, a row for every variable that the function can see.
void add_visible_variables(Input& input, const Cell& file, Rows& rows) {
  const Module& module = input.module();
  const Symbols symbols(module);
  std::vector<std::pair<GlobalId, Variable>> globals;
  for (const GlobalId id : module.globals.ids())
    if (is_variable(module.globals[id]))
      globals.emplace_back(id, describe(module, module.globals[id]));

  for (const FunctionId id : input.selected()) {
    const Function& function = module.functions[id];
    const auto add = [&](const Variable& variable, Access access) {
      rows.add({file, variable.name, variable.kind, cell_of(function.mention.name),
                Cell(summary_of(access), access.is_doubtful), variable.type, variable.is_constant,
                access.reads, access.writes, access.takes_address});
    };
    const Accesses accesses = find_accesses(function, symbols);
    for (const auto& [global, variable] : globals) {
      const auto found = accesses.globals.find(global);
      add(variable, found == accesses.globals.end() ? Access{} : found->second);
    }
    for (const LocalId local : function.locals->ids())
      add(describe(module, (*function.locals)[local]), accesses.locals[local]);
  }
}

Column flag(std::string_view key) { return {key, Column::word, Column::only_as_json}; }

std::vector<Column> variable_columns(bool is_per_function) {
  std::vector<Column> columns = {{"name", Column::symbol}, {"kind"}, {"function", Column::symbol}};
  if (is_per_function) columns.push_back({"access", Column::word, Column::only_as_text});
  columns.insert(columns.end(), {{"type", Column::phrase}, flag("constant")});
  if (is_per_function)
    columns.insert(columns.end(), {flag("reads"), flag("writes"), flag("address_taken")});
  return columns;
}

void run_vars(const ScopedTableOptions& options, Console& console) {
  print_table(options.common, options.table, {Part::variables}, console,
              variable_columns(options.is_per_function()),
              [&](InputFile& input, const Cell& file, Rows& rows) {
                input.refuse_machine_code();
                (options.is_per_function() ? add_visible_variables : add_module_rows)(input, file,
                                                                                      rows);
              });
}

}  // namespace

Action vars_command(OptionParser& parser) { return make_action(parser, run_vars); }

}  // namespace graph
