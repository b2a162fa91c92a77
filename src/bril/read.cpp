#include "bril/read.h"

#include <unordered_map>

#include "bril/check.h"
#include "bril/lower.h"
#include "bril/text/print.h"

namespace graph::bril {
namespace {

/// A fault in JSON has the span of its broken instruction, and moves with it.
void move_to_printed(Diagnostics& diagnostics, const std::vector<Origins::Entry>& origins) {
  if (diagnostics.all().empty() || origins.empty()) return;
  std::unordered_map<Offset, Span> printed;
  for (const Origins::Entry& entry : origins) printed.emplace(entry.source.begin, entry.printed);
  diagnostics.move_spans([&](Span span) { return printed[span.begin]; });
}

}  // namespace

Reading read(const Source& source, Parsed parsed, Depth depth,
             const std::vector<std::string>& folders) {
  auto& [program, diagnostics] = parsed;
  const bool is_printed = program.form != Form::text;
  Printed printed;
  if (is_printed) {
    printed = print_text(program);
    move_to_printed(diagnostics, printed.origins);
  }

  Module module = lower(program, diagnostics);
  module.text = is_printed ? module.strings.keep(std::move(printed.text)) : source.text();
  module.origins = Origins(std::move(printed.origins));
  if (depth == Depth::rules) check_rules(Library(source, program, folders), module, diagnostics);
  module.strings.take(program.strings);
  diagnostics.sort();
  return {std::move(module), std::move(diagnostics)};
}

}  // namespace graph::bril
