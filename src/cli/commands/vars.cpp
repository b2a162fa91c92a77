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
          module.one_line(global.type), global.kind == GlobalKind::constant};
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

/// Each variable once.
void add_module_rows(Input& input, const Cell& file, Rows& rows) {
  const Module& module = input.module();
  const auto add = [&](const Variable& variable, const Cell& function) {
    rows.add({file, variable.name, variable.kind, function, variable.type, variable.is_constant});
  };
  for (const Global& global : module.globals)
    if (is_variable(global)) add(describe(module, global), {});
  for (const FunctionId id : input.selected())
    for (const Local& local : module.functions[id].locals)
      add(describe(module, local), cell_of(module.functions[id].mention.name));
}

/// Each function with all that it can see.
void add_function_rows(Input& input, const Cell& file, Rows& rows) {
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
    for (std::size_t i = 0; i < function.locals.size(); ++i)
      add(describe(module, function.locals[i]), accesses.locals[i]);
  }
}

Column flag(std::string_view key) { return {key, Column::word, Column::only_as_json}; }

}  // namespace

void run_vars(const Options& options, Console& console) {
  const Column type = {"type", Column::phrase};
  if (options.per_function)
    print_table(options, Depth::operands, console,
                {{"name", Column::symbol},
                 {"kind"},
                 {"function", Column::symbol},
                 {"access", Column::word, Column::only_as_text},
                 type,
                 flag("constant"),
                 flag("reads"),
                 flag("writes"),
                 flag("address_taken")},
                add_function_rows);
  else
    print_table(
        options, Depth::operands, console,
        {{"name", Column::symbol}, {"kind"}, {"function", Column::symbol}, type, flag("constant")},
        add_module_rows);
}

}  // namespace graph
