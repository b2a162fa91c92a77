// graph param
#include "bril/edit/parameter.h"
#include "cli/commands.h"
#include "cli/programs/program_writer.h"

namespace graph {
namespace {

struct ParamOptions {
  std::string variable;
  std::string parameter;
  ProgramOptions program = {ProgramOptions::Purpose::edit};
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_value(
        {"--var", "NAME", "The constant's name", Option::Repeat::is_error, /*is_required=*/true},
        variable);
    parser.add_value(
        {"--as", "NAME", "The parameter's name", Option::Repeat::is_error, /*is_required=*/true},
        parameter);
    program.declare(parser);
    common.declare(parser, CommonOptions::Inputs::whole_program);
  }
};

void run_param(const ParamOptions& options, Console& console) {
  std::optional<ProgramFile> file = load_program(options.common, console);
  if (!file) return;
  const bril::Edit edit = bril::plan_parameter(file->program, options.variable, options.parameter);
  ProgramWriter(options.common, options.program, console).write_edited(*file, edit);
}

}  // namespace

Action param_command(OptionParser& parser) { return make_action(parser, run_param); }

}  // namespace graph
