// graph insert
#include "bril/edit/insert.h"

#include "bril/lower.h"
#include "bril/text/parse.h"
#include "cli/commands.h"
#include "cli/programs/program_writer.h"
#include "driver/opcode_list.h"
#include "driver/selection.h"
#include "support/failure.h"
#include "support/text.h"

namespace graph {
namespace {

struct InsertOptions {
  std::string opcodes;  // with commas between them
  bril::Side side = bril::Side::before;
  std::string code;
  ProgramOptions program = {ProgramOptions::Purpose::edit};
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_value(
        {"--before", "OPCODES", "Put the code before each, as in br,jmp", Option::Repeat::is_error},
        opcodes);
    const auto take_after = [this](const std::string& list) {
      opcodes = list;
      side = bril::Side::after;
    };
    parser.add_callback({.names = "--after",
                         .value = "OPCODES",
                         .help = "Or after each",
                         .repeat = Option::Repeat::is_error,
                         .excludes = "--before"},
                        take_after);
    parser.add_value({.names = "--code",
                      .value = "TEXT",
                      .help = "Bril instructions, such as 'print i;'",
                      .repeat = Option::Repeat::joins_lines,
                      .is_required = true},
                     code);
    program.declare(parser);
    common.declare(parser, CommonOptions::Inputs::functions_of_program);
    parser.add_check([this] {
      return opcodes.empty() ? "say where the code goes, as in --before jmp or --after call" : "";
    });
  }
};

/// Fills in where the code goes. Returns false if a pattern of -f has matched nothing.
bool choose_places(const bril::Program& program, const InsertOptions& options, Console& console,
                   bril::Insertion& insertion) {
  Diagnostics left_to_check;
  const Module module = bril::lower(program, Parts(), left_to_check);
  for (const bril::Item& item : insertion.code)
    if (item.op && std::count(module.opcodes.begin(), module.opcodes.end(), item.op.text) == 0)
      console.note("--code",
                   quote(item.op.text) + " is an opcode neither of Bril nor of this program");
  OpcodeList list(options.opcodes);
  const auto wanted = list.match(module).opcodes;
  list.refuse_unknown();
  for (const OpcodeId id : wanted.ids())
    if (wanted[id]) insertion.opcodes.push_back(module.opcodes[id]);

  Selection selection(options.common.patterns);
  for (const FunctionId id : selection.select(module, 1))
    insertion.functions.push_back(index_of(id));
  console.fail_for_each(selection.describe_misses());
  return console.status() == Status::success;
}

void run_insert(const InsertOptions& options, Console& console) {
  const Source code_source("--code", options.code);
  bril::Parsed code = bril::parse_code(code_source.text());
  console.report(code_source, code.diagnostics, options.common, Status::failure);
  if (code.diagnostics.has_errors()) return;
  bril::Insertion insertion{options.side, std::move(code.program.functions[0].items)};
  if (insertion.code.empty()) throw Failure("--code holds no instruction");

  std::optional<ProgramFile> file = load_program(options.common, console);
  if (!file || !choose_places(file->program, options, console, insertion)) return;
  Diagnostics faults;
  const bril::Edit edit =
      bril::plan_insertion(file->program, insertion, code.program.strings, faults);
  console.report(file->source, faults, options.common, Status::failure);
  if (faults.has_errors()) return;
  if (edit.empty())
    console.note(file->source.name(),
                 "no instruction matches " + quote(options.opcodes) + ", so nothing was inserted");
  ProgramWriter(options.common, options.program, console).write_edited(*file, edit);
}

}  // namespace

Action insert_command(OptionParser& parser) { return make_action(parser, run_insert); }

}  // namespace graph
