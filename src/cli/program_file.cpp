#include "cli/program_file.h"

#include "bril/json/print.h"
#include "bril/text/fit.h"
#include "bril/text/print.h"
#include "cli/overwriting.h"
#include "driver/languages.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/foreign_text.h"
#include "support/text.h"

namespace graph {
namespace {

using bril::Form;

bool overwrites_input(const Options& options) {
  const auto output = options.output == "-" ? std::nullopt : identify(options.output);
  return output && output == identify(options.files[0]);
}

void refuse_loss_of_input(const Options& options) {
  if (overwrites_input(options))
    throw Failure(quote(options.output) +
                  " is the input, and this form would lose some of it; choose another name for -o");
}

void write_result(std::string_view text, const ProgramFile& input, Form form,
                  const Options& options) {
  if (options.output.empty() || options.output == "-") return Console::print(text);
  check_program_output(input.program.form, form, options);
  // The input has no other copy, so what replaces it must be on the disk first.
  const bool is_input = overwrites_input(options);
  OutputFile file(options.output, OutputFile::IfSpecial::write_through);
  file.write(text);
  if (is_input) file.sync();
  file.commit();
}

}  // namespace

bool is_refused_as_empty(const Source& source, const Options& options, Console& console) {
  const std::optional<std::string> message = diagnose_pipe(source);
  if (message) console.report(source, refusal(*message), options);
  return message.has_value();
}

std::optional<ProgramFile> load_program(const Options& options, Console& console) {
  Source source = Source::load(options.files[0]);
  if (is_refused_as_empty(source, options, console)) return std::nullopt;
  const Language& language = language_of(source, options, "bril");
  if (language.parse_as_bril == nullptr)
    throw Failure(fmt::format("{} is {}, and this command takes Bril or TypeScript",
                              quote(source.name()), language.title));
  bril::Parsed parsed = language.parse_as_bril(source.text());
  console.report(source, parsed.diagnostics, options);
  if (parsed.diagnostics.has_errors()) return std::nullopt;
  return ProgramFile{std::move(source), std::move(parsed.program)};
}

Form wanted_form(const Options& options, Form otherwise) {
  if (!options.form.empty()) return options.form == "json" ? Form::json : Form::text;
  return extension_of(options.output) == "json" && !overwrites_input(options) ? Form::json
                                                                              : otherwise;
}

void write_program(ProgramFile& file, Form form, const Options& options, Console& console) {
  const bool loses_nothing = form == Form::json && file.program.form == Form::json;
  if (!loses_nothing || file.source.has_lost_text()) refuse_loss_of_input(options);
  if (form == Form::json) return write_result(bril::print_json(file.program), file, form, options);

  Diagnostics losses;
  bril::fit_keys_for_text(file.program, losses);
  bril::fit_names_for_text(file.program, losses);
  losses.sort();
  console.report(file.source, losses, options);
  if (!losses.has_errors()) write_result(bril::print_text(file.program).text, file, form, options);
}

void write_edited(ProgramFile& file, const bril::Edit& edit, const Options& options,
                  Console& console) {
  const Form given = file.program.form;
  const Form form = wanted_form(options, given == Form::json ? Form::json : Form::text);
  if (given == Form::text && form == Form::text) {
    if (file.source.has_lost_text()) refuse_loss_of_input(options);
    return write_result(
        std::string(file.source.mark()) + bril::splice(edit, file.program, file.source.text()),
        file, form, options);
  }
  bril::apply(edit, file.program);
  write_program(file, form, options, console);
}

}  // namespace graph
