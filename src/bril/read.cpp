#include "bril/read.h"

#include <unordered_map>

#include "bril/check.h"
#include "bril/json/positions.h"
#include "bril/lower.h"
#include "bril/parse.h"
#include "bril/text/print.h"

namespace graph::bril {
namespace {

/// A fault in JSON has the span of its broken instruction, and moves with it.
void move_to_printed(Diagnostics& diagnostics, const std::vector<Origins::Entry>& origins) {
  if (diagnostics.all().empty() || origins.empty()) return;
  std::unordered_map<Offset, std::optional<Span>> printed;
  for (const Diagnostic& fault : diagnostics.all()) {
    printed.try_emplace(fault.span.begin);
    if (fault.note) printed.try_emplace(fault.note->span.begin);
  }
  for (const Origins::Entry& entry : origins)
    if (const auto found = printed.find(entry.source.begin);
        found != printed.end() && !found->second)
      found->second = entry.printed;
  diagnostics.move_spans([&](Span span) { return printed[span.begin].value_or(Span()); });
}

std::string_view source_named_in(const Extras& extras, std::string_view otherwise) {
  for (const JsonValue& extra : extras)
    if (extra.key == "src" && extra.kind == ValueKind::string) return extra.text;
  return otherwise;
}

/// JSON may say where its instructions came from.
void place_by_keys(const Function& from, graph::Function& to, Module& module) {
  const std::string_view file = source_named_in(from.extras, "<unnamed>");
  std::size_t index = 0;
  for (const Item& item : from.items) {
    if (item.label) continue;
    if (const std::optional<Position> position = find_position(item.extras))
      (*to.places)[id_at<InstructionId>(index)] = module.places->add(
          {source_named_in(item.extras, file), position->line, position->column});
    ++index;
  }
}

void place_by_origins(const Source& source, Module& module) {
  const Lines lines = source.lines();
  const std::string_view file = module.strings.keep(source.name());
  for (graph::Function& function : module.functions) {
    for (const InstructionId id : function.instructions.ids()) {
      const Position position =
          lines.position(module.origins.source_of(function.instructions[id].span).begin);
      (*function.places)[id] = module.places->add({file, position.line, position.column});
    }
  }
}

void add_places(const Source& source, const Program& program, Module& module) {
  if (program.form == Form::typescript) return place_by_origins(source, module);
  for (const FunctionId id : module.functions.ids())
    place_by_keys(program.functions[index_of(id)], module.functions[id], module);
}

/// Gives a lowered module its text and its places, and checks it. `printed` is empty for a text.
Reading complete(const Source& source, Parsed& parsed, Printed printed, Module module,
                 const std::vector<std::string>& folders) {
  auto& [program, diagnostics] = parsed;
  const Parts parts = module.parts;
  const bool is_printed = program.form != Form::text;
  module.text = is_printed ? module.strings.keep(std::move(printed.text)) : source.text();
  for (graph::Function& function : module.functions) {
    const std::size_t brace =
        module.text.substr(0, function.span.end).find('{', function.mention.span.end);
    function.header = {function.span.begin,
                       static_cast<Offset>(std::min<std::size_t>(brace, function.span.end))};
  }
  module.origins = Origins(std::move(printed.origins));
  if (parts.has(Part::debug_info)) add_places(source, program, module);
  // TypeScript's compiler has applied the rules, so that every command gives the same verdict.
  Diagnostics violations;
  if (parts.has(Part::verification) && program.form != Form::typescript)
    check_rules(Library(source, program, folders), module, violations);
  module.strings.take(program.strings);
  diagnostics.sort();
  violations.sort();
  return {std::move(module), std::move(diagnostics), std::move(violations)};
}

}  // namespace

Reading read(const Source& source, Parsed parsed, Parts parts,
             const std::vector<std::string>& folders) {
  Printed printed;
  if (parsed.program.form != Form::text) {
    printed = print_text(parsed.program);
    move_to_printed(parsed.diagnostics, printed.origins);
  }
  Module module = lower(parsed.program, parts, parsed.diagnostics);
  return complete(source, parsed, std::move(printed), std::move(module), folders);
}

Reading parse_and_read(const Source& source, Parts parts, const std::vector<std::string>& folders,
                       unsigned threads) {
  if (parts.has_any({Part::verification, Part::semantics}))
    return read(source, parse_with({threads}, source.text()), parts, folders);
  Lowerer lowerer(parts);
  Parsed parsed = parse_with({threads, &lowerer}, source.text());
  // JSON is not lowered as it is parsed, and what was lowered of a refused text does not count.
  if (parsed.program.form != Form::text || parsed.program.functions.empty())
    return read(source, std::move(parsed), parts, folders);
  return complete(source, parsed, {}, lowerer.finish(parsed.program, parsed.diagnostics), folders);
}

}  // namespace graph::bril
