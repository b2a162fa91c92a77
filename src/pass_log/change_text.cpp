#include "pass_log/change_text.h"

#include <fmt/core.h>

#include "output/text/diff_json.h"
#include "output/text/diff_text.h"
#include "pass_log/history_text.h"
#include "pass_log/line_fates.h"
#include "pass_log/step_comparer.h"
#include "support/text.h"

namespace graph::pass_log {
namespace {

/// A step is listed for these changes too, and a difference does not show them.
constexpr std::string_view no_difference_note =
    "the code is the same, but for the order of blocks or for calls of llvm.dbg";

std::vector<std::string> notes_on_change(const History& history, std::size_t number,
                                         const StepChange& change) {
  std::vector<std::string> notes = notes_on(history, number, change.doubts);
  if (!change.now.snapshot) return notes;
  if (!change.difference)
    notes.emplace_back(why_nothing_to_compare(history, number));
  else if (change.difference->is_empty() && history.steps[number].extent == Extent::whole)
    notes.emplace_back(no_difference_note);
  return notes;
}

void write_change(Difference& difference, Extent extent, bool colour, std::string& out) {
  const std::size_t doubts = extent == Extent::part ? remove_unknown_lines(difference) : 0;
  std::string text;
  write_difference(difference, Change::changed, {.has_colour = colour, .signs_moves = true}, text);
  // The first line has the sizes, and those of a loop must not pass for the function's.
  out.append(text, extent == Extent::part ? text.find('\n') + 1 : 0);
  if (doubts > 0)
    out += fmt::format("? {} may have moved out of the dump, or been removed\n",
                       counted(doubts, "instruction"));
}

std::string rows_of_change(const StepChange& change) {
  const Source& old_source = change.source_before->source();
  const Source& new_source = change.now.snapshot->source();
  const Lines old_lines = old_source.lines();
  const Lines new_lines = new_source.lines();
  const Origin before{old_source.name(), change.before.snapshot->module(), old_lines};
  const Origin after{new_source.name(), change.now.snapshot->module(), new_lines};
  std::string rows;
  write_difference_json(*change.difference, Change::changed, {before, after}, rows);
  return rows;
}

std::string unknown_row(const History& history, std::string_view file) {
  std::string row;
  json_line(row, [&](Json& json) {
    json.key("file").string(file);
    json.key("function").string(history.name);
    json.key("change").string("unknown");
    json.key("part").string("function");
  });
  return row;
}

/// Adds the members of the object `keys` to each row.
void append_with_keys(std::string_view rows, std::string_view keys, std::string& out) {
  constexpr std::string_view row_end = "}\n";
  for (std::size_t end = 0; (end = rows.find(row_end)) != std::string_view::npos;
       rows.remove_prefix(end + row_end.size()))
    out.append(rows.substr(0, end)).append(",").append(keys.substr(1));
}

}  // namespace

void write_changes(const History& history, std::span<const std::size_t> steps,
                   std::string_view origin, bool colour, std::string& out) {
  compare_steps(history, steps, [&](std::size_t number, StepChange& change, const Frame&) {
    const Step& step = history.steps[number];
    out += fmt::format("step {} of {}: {}\n", number, heading_of(history, origin),
                       describe_step(step, notes_on_change(history, number, change)));
    if (change.difference && (step.extent == Extent::part || !change.difference->is_empty()))
      write_change(*change.difference, step.extent, colour, out);
  });
}

void write_changes_json(const History& history, std::span<const std::size_t> steps,
                        std::string_view file, std::string& out) {
  compare_steps(history, steps, [&](std::size_t number, StepChange& change, const Frame&) {
    const Step& step = history.steps[number];
    const std::size_t doubts = change.difference && step.extent == Extent::part
                                   ? remove_unknown_lines(*change.difference)
                                   : 0;
    std::string keys;
    json_line(keys, [&](Json& json) {
      json.key("step").number(number);
      json.key("pass").string(step.pass);
      put_step_keys(history, number, change.doubts.other_passes, json);
      if (doubts > 0) json.key("unaccounted").number(doubts);
    });
    append_with_keys(change.difference ? rows_of_change(change) : unknown_row(history, file), keys,
                     out);
  });
}

}  // namespace graph::pass_log
