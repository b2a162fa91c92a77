#include "cli/programs/trap_report.h"

#include <algorithm>

#include "bril/json/positions.h"
#include "bril/text/print.h"
#include "support/text.h"

namespace graph {
namespace {

/// One call in the stack trace of a run.
struct Frame {
  const bril::Unit& unit;
  const bril::Function& function;
  const bril::Item* item;

  Frame(const bril::Code& code, const bril::Site& site)
      : unit(*code.routines[site.routine].source.unit),
        function(*code.routines[site.routine].source.function),
        item(site.item) {}

  [[nodiscard]] Span span() const {
    if (item == nullptr) return {function.span.end - 1, function.span.end};
    return unit.program.form == bril::Form::json ? item->op.span : item->span;
  }

  [[nodiscard]] std::string place() const {
    const Position position = unit.source.lines().position(span().begin);
    return fmt::format("{}:{}:{}", unit.source.name(), position.line, position.column);
  }

  /// One line of JSON shows little of an instruction, so the description spells the instruction
  /// out, with its position in the original source if the JSON records that.
  [[nodiscard]] std::string description() const {
    std::string text = "@" + std::string(function.name.text);
    if (item == nullptr || unit.program.form != bril::Form::json) return text;
    text += ", at " + quote(bril::text_of(*item));
    if (const auto position = bril::find_position(item->extras))
      text += fmt::format(" (line {}, column {} of its source)", position->line, position->column);
    return text;
  }
};

}  // namespace

void report_trap(const bril::Code& code, const bril::Trap& trap, const CommonOptions& options,
                 Console& console) {
  constexpr std::size_t calls_shown = 4;
  const Frame innermost(code, trap.trace[0]);
  Diagnostics fault;
  fault.error("run-time", innermost.span(), "{}", trap.message);
  console.report(innermost.unit.source, fault, options, Status::failure);
  if (options.json) return;
  const std::size_t calls = trap.trace.size() - 1;
  if (calls > 0 || innermost.unit.program.form == bril::Form::json)
    console.note(innermost.place(), "in " + innermost.description());
  for (std::size_t i = 1; i <= std::min(calls, calls_shown); ++i) {
    const Frame caller(code, trap.trace[i]);
    const std::size_t hidden = i == calls_shown ? calls - i : 0;
    console.note(caller.place(),
                 "called from " + caller.description() +
                     (hidden > 0 ? ", within " + counted(hidden, "more call") : ""));
  }
}

}  // namespace graph
