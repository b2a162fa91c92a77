// graph passes
#include <atomic>

#include "cli/commands.h"
#include "cli/pictures/output_sink.h"
#include "driver/selection.h"
#include "llvm/notation.h"
#include "output/text/graph_json.h"
#include "output/writers/file_names.h"
#include "pass_log/history_text.h"
#include "pass_log/timeline.h"
#include "support/failure.h"
#include "support/foreign_text.h"

namespace graph {
namespace {

std::string check_step(const std::string& word) {
  if (word == "last" || is_small_number(word)) return "";
  return quote(word) + " is neither a step's number nor 'last'";
}

struct PassesOptions {
  std::string step;  // --at
  PictureOptions picture;
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_value({.names = "--at",
                      .value = "N|last",
                      .help = "Draw that step, to NAME.stepN.dot",
                      .check = check_step},
                     step);
    picture.declare(parser);
    common.declare(parser);
  }
};

using pass_log::History;

/// A log that has been read, and the functions in it that -f selects.
struct LoadedLog {
  std::size_t position;
  std::string file;
  pass_log::Log log;
  std::vector<std::size_t> selected = {};
};

/// Returns a module that has only the names of the functions, which is all that Selection needs.
Module module_of_names(const pass_log::Log& log) {
  Module module;
  module.notation = llvm::notation;
  for (const History& history : log.functions)
    module.functions[module.functions.add({})].mention.name = Name(history.name);
  return module;
}

/// Returns a message if the file is not a log, or is a kind of log that cannot be read.
std::optional<std::string> diagnose_log(const pass_log::Log& log) {
  if (!log.has_banner)
    return "this holds no '*** IR Dump' line; LLVM writes its log to standard error, as in "
           "'clang -O2 -c x.c -mllvm -print-after-all 2>x.log'";
  if (log.has_patches)
    return "this log holds patches, not whole functions; make it with plain -print-changed";
  return std::nullopt;
}

class PassesCommand {
 public:
  PassesCommand(const PassesOptions& options, Console& console)
      : options_(options), console_(console), selection_(options.common.patterns) {
    if (!options.common.language.empty() && options.common.language != "llvm")
      throw Failure(
          "'passes' reads only the logs of LLVM; for two dumps of GCC's, use 'graph diff'");
    if (options.step.empty() && !options.picture.asks_for_pictures()) return;
    sink_.emplace(options.common, options.picture, console);
    if (options.step.empty() && sink_->format().holds != Format::one_page)
      throw Failure(
          "say which step to draw, as in --at last, or write all to a page, as in -o x.html");
  }

  void run() {
    for (std::size_t position = 0; position < options_.common.files.size(); ++position) {
      const std::optional<LoadedLog> loaded = read(position);
      if (!loaded) continue;
      if (!sink_)
        print(*loaded);
      else
        options_.step.empty() ? draw_timelines(*loaded) : draw_steps(*loaded);
      for (const std::string& note : loaded->log.notes) console_.note(loaded->file, note);
    }
    console_.fail_for_each(selection_.describe_misses());
    if (sink_) sink_->finish();
  }

 private:
  std::nullopt_t refuse(const std::string& file, const std::string& message) {
    console_.report(Source(file, ""), refusal(message), options_.common);
    return std::nullopt;
  }

  std::optional<LoadedLog> read(std::size_t position) {
    try {
      LineStream lines(options_.common.files[position], pass_log::start_of_banner);
      if (const auto message = diagnose_binary(lines.start()))
        return refuse(lines.name(), *message);
      const pass_log::LogRequest request = {
          [&](const std::string& name) {
            return selection_.may_select(Name(name), llvm::notation);
          },
          sink_ && options_.step != "last",
          [&] {
            console_.show_progress(fmt::format("read {} MB", lines.bytes_read() / 1'000'000));
          }};
      LoadedLog loaded{position, lines.name(), pass_log::read_log(lines, request)};
      console_.clear_progress();
      if (const auto message = diagnose_log(loaded.log)) return refuse(lines.name(), *message);
      if (std::all_of(loaded.log.functions.begin(), loaded.log.functions.end(),
                      [&](const History& each) {
                        return each.steps.empty() && options_.common.patterns.empty();
                      }))
        console_.note(lines.name(), "no dump here holds a function as LLVM IR");
      for (const FunctionId id :
           selection_.select(module_of_names(loaded.log), options_.common.threads))
        if (!loaded.log.functions[index_of(id)].steps.empty())
          loaded.selected.push_back(index_of(id));
      return loaded;
    } catch (const Failure& failure) {
      console_.fail(failure.what());
      return std::nullopt;
    }
  }

  /// Returns the module or file that tells a function from others of the same name. It is empty if
  /// names cannot repeat.
  [[nodiscard]] std::string_view origin_of(const LoadedLog& loaded, const History& history) const {
    if (loaded.log.has_several_modules) return history.module;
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
    return "no dump in " + loaded.file + " holds a whole function as LLVM IR";
  }

  void draw_timelines(const LoadedLog& loaded) {
    std::atomic<std::size_t> bytes = 0;
    const auto draw = [&](std::size_t index, std::string& out) {
      const std::size_t size_before = out.size();
      const History& history = loaded.log.functions[loaded.selected[index]];
      const std::string_view origin = origin_of(loaded, history);
      draw_timeline(history, sink_->render_options(origin.empty() ? loaded.file : origin),
                    [&](const Picture& picture) { sink_->format().write(picture, out); });
      bytes += out.size() - size_before;
    };
    sink_->add_pictures(
        {loaded.position, {}, loaded.selected.size(), draw, explain_if_empty(loaded)}, {},
        ".passes");
    constexpr std::size_t megabyte = 1'000'000;
    if (bytes > 100 * megabyte && !options_.common.quiet)
      console_.note(
          loaded.file,
          fmt::format("its page has {} MB and will be slow to open; -f chooses fewer functions",
                      bytes / megabyte));
  }

  [[nodiscard]] std::size_t chosen_step(const History& history) const {
    return options_.step == "last" ? history.steps.size() - 1 : leading_number(options_.step);
  }

  void draw_step_of(const LoadedLog& loaded, const History& history, std::string& out) const {
    const std::size_t number = chosen_step(history);
    const pass_log::Step& step = history.steps[number];
    const pass_log::Snapshot snapshot(loaded.file, step.excerpt, step.extent);
    if (!sink_->format().is_data())
      return sink_->format().write(
          draw_step(history, number, snapshot, sink_->render_options(loaded.file)), out);
    const Lines lines = snapshot.source().lines();
    write_cfg_json({loaded.file, snapshot.module(), lines, step.extent == Extent::part},
                   snapshot.function(), snapshot.flow(), snapshot.faults().all(), out);
  }

  void report_on_step(const LoadedLog& loaded, const History& history) {
    const pass_log::Step& step = history.steps[chosen_step(history)];
    if (step.extent == Extent::part && !options_.common.quiet)
      console_.note(loaded.file,
                    fmt::format("at step {} of {}, {}", chosen_step(history), quote(history.name),
                                note_on(history, chosen_step(history))));
    if (!step.is_faulty) return;
    const pass_log::Snapshot snapshot(loaded.file, step.excerpt, step.extent);
    console_.report(snapshot.source(), snapshot.faults(), options_.common);
  }

  /// Skips the functions that lack the chosen step. It is a failure if all of them lack it.
  void draw_steps(const LoadedLog& loaded) {
    std::vector<std::string> names;
    for (const History& history : loaded.log.functions) names.push_back(history.name);
    const std::vector<std::string> all_stems = file_stems(names);
    std::vector<const History*> drawn;
    std::vector<std::string> stems;
    std::size_t most_steps = 0;
    for (const std::size_t index : loaded.selected) {
      const History& history = loaded.log.functions[index];
      most_steps = std::max(most_steps, history.steps.size());
      if (chosen_step(history) >= history.steps.size()) continue;
      drawn.push_back(&history);
      stems.push_back(fmt::format("{}.step{}", all_stems[index], chosen_step(history)));
    }
    if (drawn.empty() && most_steps > 0)
      return console_.fail(fmt::format("there is no step {} in {}; the last is {}", options_.step,
                                       quote(loaded.file), most_steps - 1));
    const auto draw = [&](std::size_t index, std::string& out) {
      draw_step_of(loaded, *drawn[index], out);
    };
    sink_->add_pictures(
        {loaded.position, {}, drawn.size(), draw, explain_if_empty(loaded)}, [&] { return stems; },
        ".step" + options_.step);
    for (const History* history : drawn) report_on_step(loaded, *history);
  }

  const PassesOptions& options_;
  Console& console_;
  Selection selection_;
  std::optional<OutputSink> sink_;
  bool has_printed_ = false;
};

void run_passes(const PassesOptions& options, Console& console) {
  PassesCommand(options, console).run();
}

}  // namespace

Action passes_command(OptionParser& parser) { return make_action(parser, run_passes); }

}  // namespace graph
