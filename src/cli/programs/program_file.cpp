#include "cli/programs/program_file.h"

#include "bril/parse.h"
#include "driver/languages.h"
#include "support/failure.h"
#include "support/foreign_text.h"
#include "support/text.h"

namespace graph {

bool is_refused_as_empty(const Source& source, const CommonOptions& options, Console& console) {
  const std::optional<std::string> message = diagnose_pipe(source);
  if (message) console.report(source, refusal(*message), options);
  return message.has_value();
}

std::optional<ProgramFile> load_program(const CommonOptions& options, Console& console) {
  Source source = Source::load(options.files[0].path);
  if (is_refused_as_empty(source, options, console)) return std::nullopt;
  const Language& language = language_of(source, options.language, "bril");
  if (language.parse_as_bril == nullptr)
    throw Failure(fmt::format("{} is {}, and this command takes Bril or TypeScript",
                              quote(source.name()), language.title));
  bril::Parsed parsed = language.parse_as_bril(source.text(), options.threads);
  console.report(source, parsed.diagnostics, options);
  if (parsed.diagnostics.has_errors()) return std::nullopt;
  return ProgramFile{std::move(source), std::move(parsed.program)};
}

}  // namespace graph
