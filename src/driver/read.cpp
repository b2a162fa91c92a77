#include "driver/read.h"

#include "driver/converters.h"
#include "driver/languages.h"
#include "support/foreign_text.h"
#include "support/text.h"

namespace graph {
namespace {

Reading parse(Source& source, Parts parts, const ReadOptions& options) {
  if (auto message = diagnose_pipe(source)) return {{}, refusal(*message)};
  const Language& language = language_of(source, options.language, "llvm");
  Reading reading = language.read(source, parts, options);
  if (reading.diagnostics.has_errors() && source.remove_late_colour_codes())
    return language.read(source, parts, options);
  return reading;
}

}  // namespace

// Searching a large module for colour codes is slow. In LLVM IR, any colour code that matters is a
// syntax error, so `parse` searches the whole text only after an error.
Source load_source(const InputPath& input, const ToolOptions& options) {
  Content text = load_as_text(input, options);
  const bool is_llvm =
      extension_of(text.name) == "ll" || text.bytes.view().starts_with("; ModuleID");
  return Source::clean(std::move(text.name), std::move(text.bytes),
                       is_llvm ? Source::Search::start : Source::Search::whole);
}

Input read_source(Source source, Parts parts, const ReadOptions& options) {
  auto shared = std::make_shared<Source>(std::move(source));
  Reading reading = parse(*shared, parts, options);
  return {std::move(shared), std::move(reading), options};
}

Input read_file(const std::string& path, Parts parts, const ReadOptions& options) {
  return read_source(load_source(path, {.language = options.language}), parts, options);
}

}  // namespace graph
