// graph passes
#include <atomic>

#include "cli/commands.h"
#include "cli/log_loader.h"
#include "cli/pictures/output_sink.h"
#include "output/text/graph_json.h"
#include "output/writers/file_names.h"
#include "pass_log/change_text.h"
#include "pass_log/history_text.h"
#include "pass_log/step_choice.h"
#include "pass_log/timeline.h"
#include "support/failure.h"
#include "support/nearest.h"
#include "support/parallel.h"

namespace graph {
namespace {

std::string check_step(const std::string& word) {
  if (word.find_first_not_of("-0123456789") != std::string::npos || is_small_number(word))
    return "";
  return quote(word) + " is not a step's number, 'last' or the name of a pass";
}

struct PassesOptions {
  std::string step;  // --at
  bool shows_changes = false;
  PictureOptions picture;
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_value({.names = "--at",
                      .value = "N|last|PASS",
                      .help = "Draw that step, or each step of that pass, to NAME.stepN.dot",
                      .check = check_step},
                     step);
    parser.add_flag("--diff", shows_changes, "Print what the steps changed, as 'graph diff' does");
    picture.declare(parser);
    common.declare(parser, CommonOptions::Inputs::functions_of_logs);
  }

  [[nodiscard]] bool names_pass() const {
    return !step.empty() && step != "last" && !is_small_number(step);
  }
};

using pass_log::Extent;
using pass_log::History;

struct ChosenStep {
  const History* history;
  std::size_t number;

  [[nodiscard]] const pass_log::Step& step() const { return history->steps[number]; }
};

std::size_t bytes_of_dumps(const History& history) {
  std::size_t bytes = 0;
  for (const pass_log::Step& step : history.steps) bytes += step.excerpt.text.size();
  return bytes;
}

class PassesCommand {
 public:
  PassesCommand(const PassesOptions& options, Console& console)
      : options_(options), console_(console) {
    if (!options.common.language.empty() && !contains("llvm mir gimple", options.common.language))
      throw Failure("'passes' reads only the logs of LLVM and the dumps of GCC");
    if ((options.step.empty() || options.shows_changes) && !options.picture.asks_for_pictures()) {
      options.picture.refuse_show();
      return;
    }
    if (options.picture.show.has("source"))
      throw Failure("'passes' reads no debug info, so it cannot show source lines");
    sink_.emplace(options.common, options.picture, console);
    if (options.shows_changes && sink_->format().is_data())
      throw Failure("for a step's change as JSON, use --json alone");
    if (options.step.empty() && sink_->format().holds != Format::one_page)
      throw Failure(
          "say which step to draw, as in --at last, or write all to a page, as in -o x.html");
  }

  void run() {
    const bool needs_every_text = options_.shows_changes || (sink_ && options_.step != "last");
    LogLoader loader(options_.common, needs_every_text, console_);
    for (std::size_t position = 0; position < options_.common.files.size(); ++position) {
      const std::optional<LoadedLog> loaded = loader.load(position);
      if (!loaded) continue;
      if (!sink_)
        options_.shows_changes ? print_changes(*loaded) : print(*loaded);
      else
        options_.step.empty() ? draw_timelines(*loaded) : draw_steps(*loaded);
      for (const std::string& note : loaded->log.notes) console_.note(loaded->file, note);
    }
    loader.finish();
    if (sink_) sink_->finish();
  }

 private:
  /// Returns the module or file that tells a function from others of the same name. It is empty if
  /// names cannot repeat.
  [[nodiscard]] std::string_view origin_of(const LoadedLog& loaded, const History& history) const {
    if (!history.origin.empty()) return history.origin;
    return options_.common.files.size() > 1 ? std::string_view(loaded.file) : "";
  }

  void print(const LoadedLog& loaded) {
    std::string out;
    for (const std::size_t index : loaded.selected) {
      const History& history = loaded.log.functions[index];
      if (!options_.common.json && std::exchange(has_printed_, true)) out += '\n';
      options_.common.json ? write_history_json(history, loaded.file, out)
                           : write_history(history, origin_of(loaded, history), out);
    }
    Console::print(out);
  }

  [[nodiscard]] std::string explain_if_empty(const LoadedLog& loaded) const {
    if (!loaded.selected.empty() || !options_.common.patterns.empty()) return "";
    return "no dump in " + loaded.file + " holds a whole function";
  }

  void draw_timelines(const LoadedLog& loaded) {
    std::atomic<std::size_t> bytes = 0;
    const auto draw = [&](std::size_t index, std::string& out) {
      const std::size_t size_before = out.size();
      const History& history = loaded.log.functions[loaded.selected[index]];
      const std::string_view origin = origin_of(loaded, history);
      TimelineWriter writer;
      draw_timeline(history, sink_->render_options(origin.empty() ? loaded.file : origin),
                    [&](const Picture& step) { writer.write(step, out); });
      bytes += out.size() - size_before;
    };
    const auto size_of = [&](std::size_t index) {
      return bytes_of_dumps(loaded.log.functions[loaded.selected[index]]);
    };
    sink_->add_pictures(
        {loaded.position, {}, loaded.selected.size(), draw, explain_if_empty(loaded), size_of}, {},
        ".passes");
    constexpr std::size_t megabyte = 1'000'000;
    if (bytes > 100 * megabyte && !options_.common.quiet)
      console_.note(
          loaded.file,
          fmt::format("its page has {} MB and will be slow to open; -f chooses fewer functions",
                      bytes / megabyte));
  }

  /// The steps of a function that --at chooses. Without --at, they are all that a pass made.
  [[nodiscard]] std::vector<std::size_t> chosen_steps(const History& history) const {
    if (options_.names_pass()) return pass_log::steps_of_pass(history, options_.step);
    std::vector<std::size_t> steps;
    if (options_.step.empty())
      for (std::size_t i = 1; i < history.steps.size(); ++i) steps.push_back(i);
    else if (options_.step == "last")
      steps.push_back(history.steps.size() - 1);
    else if (leading_number(options_.step) < history.steps.size())
      steps.push_back(leading_number(options_.step));
    return steps;
  }

  void report_idle_pass(const LoadedLog& loaded) {
    for (const std::string& pass : loaded.log.passes)
      if (pass_log::names_pass(options_.step, pass))
        return console_.note(loaded.file, printable(pass) + " has no step in the chosen functions");
    console_.fail(
        fmt::format("{} is not a step's number, 'last' or a pass in {}{}", quote(options_.step),
                    quote(loaded.file),
                    did_you_mean(pass_log::nearest_pass(options_.step, loaded.log.passes))));
  }

  /// Returns false, and says why, if no selected function has a step that --at chooses.
  bool has_chosen_step(const LoadedLog& loaded) {
    std::size_t most_steps = 0;
    for (const std::size_t index : loaded.selected) {
      if (!chosen_steps(loaded.log.functions[index]).empty()) return true;
      most_steps = std::max(most_steps, loaded.log.functions[index].steps.size());
    }
    if (most_steps == 0 || options_.step.empty()) return true;
    if (options_.names_pass())
      report_idle_pass(loaded);
    else
      console_.fail(fmt::format("there is no step {} in {}; the last is {}", options_.step,
                                quote(loaded.file), most_steps - 1));
    return false;
  }

  void print_changes(const LoadedLog& loaded) {
    if (!has_chosen_step(loaded)) return;
    const auto describe = [&](std::size_t index, std::string& out) {
      const History& history = loaded.log.functions[loaded.selected[index]];
      options_.common.json
          ? write_changes_json(history, chosen_steps(history), loaded.file, out)
          : write_changes(history, chosen_steps(history), origin_of(loaded, history),
                          console_.colours_results(), out);
    };
    parallel_in_order(loaded.selected.size(), options_.common.threads, describe, Console::print);
    for (const std::size_t index : loaded.selected)
      for (const std::size_t number : chosen_steps(loaded.log.functions[index]))
        report_faults(loaded.log.functions[index].steps[number]);
  }

  void draw_step_of(const LoadedLog& loaded, ChosenStep chosen, std::string& out) const {
    const auto write = [&](const Picture& picture) { sink_->format().write(picture, out); };
    const auto draw = options_.shows_changes ? pass_log::draw_step_change : pass_log::draw_step;
    if (!sink_->format().is_data())
      return draw(*chosen.history, chosen.number, sink_->render_options(loaded.file), write);
    const pass_log::Step& step = chosen.step();
    const pass_log::Snapshot snapshot(step.excerpt, step.extent);
    const Lines lines = snapshot.source().lines();
    const std::string& file = step.is_loop_deletion() ? loaded.file : step.excerpt.file;
    write_cfg_json({file, snapshot.module(), lines, step.extent == Extent::part},
                   snapshot.function(), snapshot.flow(), snapshot.faults().all(), out);
  }

  void report_faults(const pass_log::Step& step) {
    if (!step.is_faulty) return;
    const pass_log::Snapshot snapshot(step.excerpt, step.extent);
    Diagnostics faults = snapshot.faults();
    faults.move_spans([&](Span span) { return snapshot.module().origins.source_of(span); });
    console_.report(snapshot.source(), faults, options_.common);
  }

  void report_on_step(const LoadedLog& loaded, ChosenStep chosen) {
    if (chosen.step().extent == Extent::part && !options_.common.quiet)
      console_.note(loaded.file,
                    fmt::format("at step {} of {}, {}", chosen.number, quote(chosen.history->name),
                                notes_on(*chosen.history, chosen.number, {}).front()));
    report_faults(chosen.step());
  }

  /// Skips the functions that lack the chosen step.
  void draw_steps(const LoadedLog& loaded) {
    if (!has_chosen_step(loaded)) return;
    std::vector<std::string> names;
    for (const History& history : loaded.log.functions) names.push_back(history.name);
    const std::vector<std::string> all_stems = file_stems(names);
    std::vector<ChosenStep> drawn;
    std::vector<std::string> stems;
    for (const std::size_t index : loaded.selected) {
      for (const std::size_t number : chosen_steps(loaded.log.functions[index])) {
        drawn.push_back({&loaded.log.functions[index], number});
        stems.push_back(fmt::format("{}.step{}{}", all_stems[index], number,
                                    options_.shows_changes ? ".diff" : ""));
      }
    }
    const auto draw = [&](std::size_t index, std::string& out) {
      draw_step_of(loaded, drawn[index], out);
    };
    sink_->add_pictures(
        {loaded.position, {}, drawn.size(), draw, explain_if_empty(loaded)}, [&] { return stems; },
        options_.names_pass() ? "." + file_stems({options_.step})[0] : ".step" + options_.step);
    for (const ChosenStep chosen : drawn) report_on_step(loaded, chosen);
  }

  const PassesOptions& options_;
  Console& console_;
  std::optional<OutputSink> sink_;
  bool has_printed_ = false;
};

void run_passes(const PassesOptions& options, Console& console) {
  PassesCommand(options, console).run();
}

}  // namespace

Action passes_command(OptionParser& parser) { return make_action(parser, run_passes); }

}  // namespace graph
