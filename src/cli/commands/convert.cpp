// graph convert
#include "bril/json/positions.h"
#include "cli/commands.h"
#include "cli/programs/program_writer.h"
#include "support/failure.h"

namespace graph {
namespace {

struct ConvertOptions {
  ProgramOptions program = {ProgramOptions::Purpose::convert};
  bool positions = false;
  CommonOptions common;

  void declare(OptionParser& parser) {
    program.declare(parser);
    parser.add_flag("--positions", positions, "Give each part a 'pos' key");
    common.declare(parser, CommonOptions::Inputs::whole_program);
  }
};

void run_convert(const ConvertOptions& options, Console& console) {
  using bril::Form;
  std::optional<ProgramFile> file = load_program(options.common, console);
  if (!file) return;
  const bool is_json = file->program.form == Form::json;
  const ProgramWriter writer(options.common, options.program, console);
  const Form form = writer.wanted_form(is_json ? Form::text : Form::json);
  if (options.positions && form == Form::text)
    throw Failure("text cannot hold positions; use --positions with --to json");
  // JSON keeps the positions that it has, which refer to its own source.
  if (options.positions && !is_json) bril::add_positions(file->program, file->source.lines());
  writer.write(*file, form);
}

}  // namespace

Action convert_command(OptionParser& parser) { return make_action(parser, run_convert); }

}  // namespace graph
