// graph insert
#include "bril/edit/insert.h"

#include "bril/lower.h"
#include "bril/text/parse.h"
#include "cli/commands.h"
#include "cli/program_file.h"
#include "driver/opcode_list.h"
#include "driver/selection.h"
#include "support/failure.h"
#include "support/text.h"

namespace graph {
namespace {

/// Fills in where the code goes; false after a pattern of -f has matched nothing.
bool choose_places(const bril::Program& program, const Options& options, Console& console,
                   bril::Insertion& insertion) {
  Diagnostics left_to_check;
  const Module module = bril::lower(program, left_to_check);
  for (const bril::Item& item : insertion.code)
    if (item.op && std::count(module.opcodes.begin(), module.opcodes.end(), item.op.text) == 0)
      console.note("--code",
                   quote(item.op.text) + " is an opcode neither of Bril nor of this program");
  OpcodeList list(options.opcodes);
  const auto wanted = list.match(module);
  list.refuse_unknown();
  for (const OpcodeId id : wanted.ids())
    if (wanted[id]) insertion.opcodes.push_back(module.opcodes[id]);

  Selection selection(options.patterns);
  for (const FunctionId id : selection.select(module, 1))
    insertion.functions.push_back(index_of(id));
  selection.report_misses(console);
  return console.status() == Status::success;
}

}  // namespace

void run_insert(const Options& options, Console& console) {
  const Source code_source("--code", options.code);
  bril::Parsed code = bril::parse_code(code_source.text());
  console.report(code_source, code.diagnostics, options, Status::failure);
  if (code.diagnostics.has_errors()) return;
  bril::Insertion insertion{options.after ? bril::Side::after : bril::Side::before,
                            std::move(code.program.functions[0].items)};
  if (insertion.code.empty()) throw Failure("--code holds no instruction");

  std::optional<ProgramFile> file = load_program(options, console);
  if (!file || !choose_places(file->program, options, console, insertion)) return;
  Diagnostics faults;
  const bril::Edit edit =
      bril::plan_insertion(file->program, insertion, code.program.strings, faults);
  console.report(file->source, faults, options, Status::failure);
  if (faults.has_errors()) return;
  if (edit.empty())
    console.note(file->source.name(),
                 "no instruction matches " + quote(options.opcodes) + ", so nothing was inserted");
  write_edited(*file, edit, options, console);
}

}  // namespace graph
