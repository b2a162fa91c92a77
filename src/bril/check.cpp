// The rules for whole functions and programs.
#include "bril/check.h"

#include <unordered_set>

#include "passes/depth_first.h"
#include "passes/flow.h"
#include "support/text.h"

namespace graph::bril {
namespace {

void check_header(const Unit& unit, const Function& function, Diagnostics& diagnostics) {
  const Function* const first = unit.callees.at(function.name.text).function;
  if (first != &function)
    diagnostics
        .error("repeated-function", function.name.span, "function {} is defined twice",
               quote_function(function.name))
        .add_note(first->name.span, "first defined here");

  std::unordered_set<std::string_view> names;
  for (const Field& parameter : function.parameters)
    if (!names.insert(parameter.name.text).second)
      diagnostics.error("repeated-value", parameter.name.span, "two parameters are called {}",
                        quote(parameter.name.text));
}

void check_main(const Function& main, Diagnostics& diagnostics) {
  if (main.type)
    diagnostics.error("main-signature", main.type.span, "@main may not return a value");
  for (const Field& parameter : main.parameters)
    if (parameter.type.text == "any")
      diagnostics.error("main-signature", parameter.type.span,
                        "a parameter of @main may not be 'any', since its type says how to read "
                        "its argument");
}

/// Only the last block can run on past the function's end.
bool can_run_off_the_end(const Module& module, const graph::Function& function) {
  const Block& last = function.blocks.back();
  if (!last.instructions.empty() && function.instructions[last.instructions.back()].is_terminator)
    return false;
  Diagnostics reported_elsewhere;
  const Flow flow = analyse_flow(module, function, reported_elsewhere);
  DepthFirst<BlockId> search(flow.cfg.successors);
  search.search_from(entry_block);
  return flow.is_exact && search.has_seen(function.blocks.ids().back());
}

void check_returns(const Function& function, const Module& module, FunctionId id,
                   Diagnostics& diagnostics) {
  const auto may_return = [](const Item& item) { return item.op.text == "ret" || item.is_broken; };
  const std::string name = quote_function(function.name);
  if (std::none_of(function.items.begin(), function.items.end(), may_return))
    diagnostics.error("missing-return", function.type.span, "{} must return {}, but has no 'ret'",
                      name, quote(function.type.text));
  else if (can_run_off_the_end(module, module.functions[id]))
    diagnostics.error("missing-return", function.items.back().span,
                      "{} must return {}, but a path reaches its end with no 'ret'", name,
                      quote(function.type.text));
}

void check_imports(const Library& library, Diagnostics& diagnostics) {
  const Unit& own = library.units().front();
  for (const Unit& unit : library.units()) {
    for (Diagnostic fault : unit.import_faults.all()) {
      // The file may well be there when the program runs.
      if (fault.kind == "missing-import") fault.severity = Severity::warning;
      if (&unit != &own) {
        fault.span = own.program.imports[0].path.span;
        fault.message =
            fmt::format("in the import {}: {}", quote(unit.source.name()), fault.message);
      }
      diagnostics.add(std::move(fault));
    }
  }
}

}  // namespace

void check_rules(const Library& library, const Module& module, Diagnostics& diagnostics) {
  const Unit& unit = library.units().front();
  check_imports(library, diagnostics);
  for (const FunctionId id : module.functions.ids()) {
    const Function& function = unit.program.functions[index_of(id)];
    if (function.has_broken_header) continue;
    check_header(unit, function, diagnostics);
    if (function.name.text == "main") check_main(function, diagnostics);
    if (function.type) check_returns(function, module, id, diagnostics);
    check_instructions(unit, function, diagnostics);
  }
}

}  // namespace graph::bril
