#include "pass_log/history_text.h"

#include <fmt/core.h>

#include "support/demangle.h"
#include "support/text.h"

namespace graph::pass_log {
namespace {

std::string size_and_change(std::size_t now, std::size_t before) {
  const std::string change =
      now == before ? "" : fmt::format("({:+})", static_cast<std::ptrdiff_t>(now - before));
  return fmt::format("{:>6} {:<7}", now, change);
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : separator).append(word);
  return text;
}

std::string in_words(const PassList& passes, std::string_view separator) {
  std::vector<std::string> names = passes.names();
  std::replace(names.begin(), names.end(), std::string(unlogged_pass),
               std::string("a pass that the log leaves out"));
  return joined(names, separator);
}

void put_passes(std::string_view key, const PassList& passes, Json& json) {
  if (passes.empty()) return;
  json.key(key).array([&] {
    for (const std::string& pass : passes.names()) json.string(pass);
  });
}

bool starts_machine_code(const History& history, std::size_t number) {
  return number > 0 && history.steps[number].language != history.steps[number - 1].language;
}

void put_ending(const History& history, Json& json) {
  if (!history.gone_after.empty()) json.key("gone_after").string(history.gone_after);
  put_passes("deleted_by", history.deleted_by, json);
  if (history.is_cut_off) json.key("cut_off").boolean(true);
}

}  // namespace

std::string_view why_nothing_to_compare(const History& history, std::size_t number) {
  return starts_machine_code(history, number)
             ? "all of its code is new; --at without --diff draws it"
             : "the log has no earlier dump of this code";
}

std::vector<std::string> notes_on(const History& history, std::size_t number,
                                  const Doubts& doubts) {
  const Step& step = history.steps[number];
  std::vector<std::string> notes;
  if (step.extent == Extent::part)
    notes.emplace_back(step.is_loop_deletion() ? "a loop is gone, and the log shows nothing"
                                               : "the log shows only a loop");
  const bool may_span = step.extent == Extent::whole || doubts.spans_loop_steps;
  if (starts_machine_code(history, number))
    notes.emplace_back("machine code from here on");
  else if (may_span && step.last_whole && *step.last_whole + 1 < number)
    notes.push_back(fmt::format("compared with step {}", *step.last_whole));
  if (doubts.may_be_other_loop) notes.emplace_back("perhaps compared with another loop");
  if (!step.seen_after.empty()) notes.push_back("as seen after " + step.seen_after);
  if (!doubts.other_passes.empty())
    notes.push_back("may include work of " + in_words(doubts.other_passes, ", "));
  return notes;
}

std::string describe_step(const Step& step, const std::vector<std::string>& notes) {
  return printable(step.pass + (notes.empty() ? "" : " [" + joined(notes, "; ") + "]") +
                   (step.is_faulty ? " [has errors]" : ""));
}

std::string deleter_of(const History& history) { return in_words(history.deleted_by, " or "); }

std::string heading_of(const History& history, std::string_view origin) {
  return printable(demangle(history.name) + (origin.empty() ? "" : " in " + std::string(origin)));
}

void write_history(const History& history, std::string_view origin, std::string& out) {
  out += heading_of(history, origin);
  out += "\n  step  blocks   instructions      pass\n";
  const Step* last_whole = nullptr;
  for (const Step& step : history.steps) {
    std::string sizes = fmt::format("{0:>6}{0:>15}{1:8}", "-", "");
    if (step.extent == Extent::whole) {
      const Step& before =
          last_whole != nullptr && last_whole->language == step.language ? *last_whole : step;
      sizes = size_and_change(step.blocks, before.blocks) + " " +
              size_and_change(step.instructions, before.instructions);
      last_whole = &step;
    }
    const auto number = static_cast<std::size_t>(&step - history.steps.data());
    out += fmt::format("{:>6}  {}  {}\n", number, sizes,
                       describe_step(step, notes_on(history, number, {step.other_passes})));
  }
  if (history.is_cut_off) out += fmt::format("  {}\n", cut_off_note);
  if (!history.gone_after.empty()) out += "  gone after " + printable(deleter_of(history)) + "\n";
}

void put_step_keys(const History& history, std::size_t number, const PassList& other_passes,
                   Json& json) {
  const Step& step = history.steps[number];
  json.key("partial").boolean(step.extent == Extent::part);
  json.key("faulty").boolean(step.is_faulty);
  if (step.language == &mir_dumps) json.key("machine_code").boolean(true);
  if (!history.module.empty()) json.key("module").string(history.module);
  if (history.compilation != 0) json.key("compilation").number(history.compilation);
  if (!step.seen_after.empty()) json.key("seen_after").string(step.seen_after);
  put_passes("may_include", other_passes, json);
}

void write_history_json(const History& history, std::string_view file, std::string& out) {
  for (const Step& step : history.steps) {
    json_line(out, [&](Json& json) {
      const bool is_whole = step.extent == Extent::whole;
      const auto number = static_cast<std::size_t>(&step - history.steps.data());
      json.key("file").string(file);
      json.key("function").string(history.name);
      json.key("step").number(number);
      json.key("pass").string(step.pass);
      is_whole ? json.key("blocks").number(step.blocks) : json.key("blocks").null();
      is_whole ? json.key("instructions").number(step.instructions)
               : json.key("instructions").null();
      put_step_keys(history, number, step.other_passes, json);
      if (&step == &history.steps.back()) put_ending(history, json);
    });
  }
}

}  // namespace graph::pass_log
