// graph param
#include "bril/edit/parameter.h"
#include "cli/commands.h"
#include "cli/program_file.h"

namespace graph {

void run_param(const Options& options, Console& console) {
  if (std::optional<ProgramFile> file = load_program(options, console))
    write_edited(*file, bril::plan_parameter(file->program, options.variable, options.parameter),
                 options, console);
}

}  // namespace graph
