// graph convert
#include "bril/json/positions.h"
#include "cli/commands.h"
#include "cli/program_file.h"
#include "support/failure.h"

namespace graph {

void run_convert(const Options& options, Console& console) {
  using bril::Form;
  std::optional<ProgramFile> file = load_program(options, console);
  if (!file) return;
  const bool is_json = file->program.form == Form::json;
  const Form form = wanted_form(options, is_json ? Form::text : Form::json);
  if (options.positions && form == Form::text)
    throw Failure("text cannot hold positions; use --positions with --to json");
  // JSON keeps the positions that it has, which tell of its own source.
  if (options.positions && !is_json) bril::add_positions(file->program, file->source.lines());
  write_program(*file, form, options, console);
}

}  // namespace graph
