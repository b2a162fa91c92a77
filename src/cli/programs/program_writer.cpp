#include "cli/programs/program_writer.h"

#include "bril/json/print.h"
#include "bril/text/fit.h"
#include "bril/text/print.h"
#include "cli/overwriting.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/text.h"

namespace graph {

using bril::Form;

bool ProgramWriter::overwrites_input() const {
  const auto output = options_.output.names_file() ? identify(options_.output.path) : std::nullopt;
  return output && output == identify(common_.files[0].path);
}

void ProgramWriter::refuse_loss_of_input() const {
  if (overwrites_input())
    throw Failure(quote(options_.output.path) +
                  " is the input, and this form would lose some of it; choose another name for -o");
}

void ProgramWriter::write_result(Form from, Form to,
                                 const std::function<void(const Write&)>& print) const {
  if (!options_.output.names_file()) return print(Console::print);
  check_program_output(common_.files[0].path, from, to, options_);
  // The input has no other copy, so what replaces it must be on the disk first.
  const bool is_input = overwrites_input();
  OutputFile file(options_.output.path, OutputFile::IfSpecial::write_through);
  print([&](std::string_view text) { file.write(text); });
  if (is_input) file.sync();
  file.commit();
}

Form ProgramWriter::wanted_form(Form fallback) const {
  if (!options_.form.empty()) return options_.form == "json" ? Form::json : Form::text;
  return extension_of(options_.output.path) == "json" && !overwrites_input() ? Form::json
                                                                             : fallback;
}

void ProgramWriter::write(ProgramFile& file, Form form) const {
  const bool loses_nothing = form == Form::json && file.program.form == Form::json;
  if (!loses_nothing || file.source.has_lost_text()) refuse_loss_of_input();
  if (form == Form::json)
    return write_result(file.program.form, form, [&](const Write& write) {
      bril::print_json(file.program, bril::JsonLayout::bril2json, common_.threads, write);
    });

  Diagnostics losses;
  bril::fit_keys_for_text(file.program, losses);
  bril::fit_names_for_text(file.program, losses);
  losses.sort();
  console_.report(file.source, losses, common_);
  if (losses.has_errors()) return;
  write_result(file.program.form, form,
               [&](const Write& write) { write(bril::text_of(file.program)); });
}

void ProgramWriter::write_edited(ProgramFile& file, const bril::Edit& edit) const {
  const Form given = file.program.form;
  const Form form = wanted_form(given == Form::json ? Form::json : Form::text);
  if (given == Form::text && form == Form::text) {
    if (file.source.has_lost_text()) refuse_loss_of_input();
    return write_result(given, form, [&](const Write& write) {
      write(file.source.mark());
      write(bril::splice(edit, file.program, file.source.text()));
    });
  }
  bril::apply(edit, file.program);
  write(file, form);
}

}  // namespace graph
