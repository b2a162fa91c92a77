#include "pass_log/history_text.h"

#include <fmt/core.h>

#include "output/text/json.h"
#include "support/demangle.h"
#include "support/text.h"

namespace graph::pass_log {
namespace {

std::string size_and_change(std::size_t now, std::size_t before) {
  const std::string change =
      now == before ? "" : fmt::format("({:+})", static_cast<std::ptrdiff_t>(now - before));
  return fmt::format("{:>6} {:<7}", now, change);
}

}  // namespace

std::string note_on(const History& history, std::size_t number) {
  const Step& step = history.steps[number];
  if (step.extent == Extent::part)
    return step.blocks == 0 ? "a loop is gone, and the log shows nothing"
                            : "the log shows only a loop";
  std::size_t base = number;
  while (base > 0 && history.steps[base - 1].extent == Extent::part) --base;
  std::string note =
      base == number || base == 0 ? "" : fmt::format("compared with step {}", base - 1);
  if (!step.seen_after.empty())
    note += (note.empty() ? "as seen after " : ", as seen after ") + step.seen_after;
  return note;
}

void write_history(const History& history, std::string_view module, std::string& out) {
  out += printable(demangle(history.name) + (module.empty() ? "" : " in " + std::string(module)));
  out += "\n  step  blocks   instructions      pass\n";
  const Step* last_whole = nullptr;
  for (const Step& step : history.steps) {
    std::string sizes = fmt::format("{0:>6}{0:>15}{1:8}", "-", "");
    if (step.extent == Extent::whole) {
      const Step& before = last_whole != nullptr ? *last_whole : step;
      sizes = size_and_change(step.blocks, before.blocks) + " " +
              size_and_change(step.instructions, before.instructions);
      last_whole = &step;
    }
    const auto number = static_cast<std::size_t>(&step - history.steps.data());
    const std::string note = note_on(history, number);
    out += fmt::format("{:>6}  {}  {}\n", number, sizes,
                       printable(step.pass + (note.empty() ? "" : " [" + note + "]") +
                                 (step.is_faulty ? " [has errors]" : "")));
  }
  if (!history.gone_after.empty()) out += "  gone after " + printable(history.gone_after) + "\n";
}

void write_history_json(const History& history, std::string_view file, std::string& out) {
  for (const Step& step : history.steps) {
    json_line(out, [&](Json& json) {
      const bool is_whole = step.extent == Extent::whole;
      json.key("file").string(file);
      json.key("function").string(history.name);
      json.key("step").number(static_cast<std::size_t>(&step - history.steps.data()));
      json.key("pass").string(step.pass);
      is_whole ? json.key("blocks").number(step.blocks) : json.key("blocks").null();
      is_whole ? json.key("instructions").number(step.instructions)
               : json.key("instructions").null();
      json.key("partial").boolean(!is_whole);
      json.key("faulty").boolean(step.is_faulty);
      if (!history.module.empty()) json.key("module").string(history.module);
      if (!step.seen_after.empty()) json.key("seen_after").string(step.seen_after);
      if (&step == &history.steps.back() && !history.gone_after.empty())
        json.key("gone_after").string(history.gone_after);
    });
  }
}

}  // namespace graph::pass_log
