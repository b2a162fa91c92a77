// graph passes
#include <atomic>

#include "cli/commands.h"
#include "cli/gallery.h"
#include "cli/selection.h"
#include "llvm/notation.h"
#include "output/file_names.h"
#include "output/graph_json.h"
#include "output/history_text.h"
#include "output/timeline.h"
#include "support/failure.h"
#include "support/foreign_text.h"

namespace graph {
namespace {

using llvm::History;

/// One log, read, with the functions that -f selects.
struct Chronicle {
  std::size_t position;
  std::string file;
  llvm::Log log;
  std::vector<std::size_t> selected = {};
};

/// Only so much of a module as choosing among its functions takes.
Module names_in(const llvm::Log& log) {
  Module module;
  module.notation = llvm::notation;
  for (const History& history : log.functions)
    module.functions[module.functions.add({})].mention.name = Name(history.name);
  return module;
}

/// For a file that is no log, or one of a kind that cannot be read.
std::optional<std::string> diagnose_log(const llvm::Log& log) {
  if (!log.has_banner)
    return "this holds no '*** IR Dump' line; LLVM writes its log to standard error, as in "
           "'clang -O2 -c x.c -mllvm -print-after-all 2>x.log'";
  if (log.has_patches)
    return "this log holds patches, not whole functions; make it with plain -print-changed";
  return std::nullopt;
}

class PassesCommand {
 public:
  PassesCommand(const Options& options, Console& console)
      : options_(options), console_(console), selection_(options.patterns) {
    if (!options.language.empty() && options.language != "llvm")
      throw Failure(
          "'passes' reads only the logs of LLVM; for two dumps of GCC's, use 'graph diff'");
    if (options.step.empty() && !options.asks_for_pictures()) return;
    gallery_.emplace(options, console);
    if (options.step.empty() && gallery_->format().holds != Format::one_page)
      throw Failure(
          "say which step to draw, as in --at last, or write all to a page, as in -o x.html");
  }

  void run() {
    for (std::size_t position = 0; position < options_.files.size(); ++position) {
      const std::optional<Chronicle> chronicle = read(position);
      if (!chronicle) continue;
      if (!gallery_)
        print(*chronicle);
      else
        options_.step.empty() ? draw_timelines(*chronicle) : draw_steps(*chronicle);
      for (const std::string& note : chronicle->log.notes) console_.note(chronicle->file, note);
    }
    selection_.report_misses(console_);
    if (gallery_) gallery_->finish();
  }

 private:
  std::nullopt_t refuse(const std::string& file, const std::string& message) {
    console_.report(Source(file, ""), refusal(message), options_);
    return std::nullopt;
  }

  std::optional<Chronicle> read(std::size_t position) {
    try {
      LineStream lines(options_.files[position], llvm::start_of_banner);
      if (const auto message = diagnose_binary(lines.start()))
        return refuse(lines.name(), *message);
      const llvm::LogRequest request = {
          [&](const std::string& name) {
            return selection_.may_select(Name(name), llvm::notation);
          },
          gallery_ && options_.step != "last",
          [&] {
            console_.show_progress(fmt::format("read {} MB", lines.bytes_read() / 1'000'000));
          }};
      Chronicle chronicle{position, lines.name(), llvm::read_log(lines, request)};
      console_.clear_progress();
      if (const auto message = diagnose_log(chronicle.log)) return refuse(lines.name(), *message);
      if (std::all_of(
              chronicle.log.functions.begin(), chronicle.log.functions.end(),
              [&](const History& each) { return each.steps.empty() && options_.patterns.empty(); }))
        console_.note(lines.name(), "no dump here holds a function as LLVM IR");
      for (const FunctionId id : selection_.select(names_in(chronicle.log), options_.threads))
        if (!chronicle.log.functions[index_of(id)].steps.empty())
          chronicle.selected.push_back(index_of(id));
      return chronicle;
    } catch (const Failure& failure) {
      console_.fail(failure.what());
      return std::nullopt;
    }
  }

  /// What tells a function from its namesakes; empty where there can be none.
  [[nodiscard]] std::string_view origin_of(const Chronicle& chronicle,
                                           const History& history) const {
    if (chronicle.log.has_several_modules) return history.module;
    return options_.files.size() > 1 ? std::string_view(chronicle.file) : "";
  }

  void print(const Chronicle& chronicle) {
    std::string out;
    for (const std::size_t index : chronicle.selected) {
      const History& history = chronicle.log.functions[index];
      if (!options_.json && std::exchange(has_printed_, true)) out += '\n';
      options_.json ? write_history_json(history, chronicle.file, out)
                    : write_history(history, origin_of(chronicle, history), out);
    }
    Console::print(out);
  }

  [[nodiscard]] std::string explain_if_empty(const Chronicle& chronicle) const {
    if (!chronicle.selected.empty() || !options_.patterns.empty()) return "";
    return "no dump in " + chronicle.file + " holds a whole function as LLVM IR";
  }

  void draw_timelines(const Chronicle& chronicle) {
    std::atomic<std::size_t> bytes = 0;
    const auto draw = [&](std::size_t index, std::string& out) {
      const std::size_t size_before = out.size();
      const History& history = chronicle.log.functions[chronicle.selected[index]];
      const std::string_view origin = origin_of(chronicle, history);
      draw_timeline(history, gallery_->manner(origin.empty() ? chronicle.file : origin),
                    [&](const Picture& picture) { gallery_->format().write(picture, out); });
      bytes += out.size() - size_before;
    };
    gallery_->add_pictures(chronicle.position, chronicle.selected.size(), {}, ".passes", draw,
                           explain_if_empty(chronicle));
    constexpr std::size_t megabyte = 1'000'000;
    if (bytes > 100 * megabyte && !options_.quiet)
      console_.note(
          chronicle.file,
          fmt::format("its page has {} MB and will be slow to open; -f chooses fewer functions",
                      bytes / megabyte));
  }

  [[nodiscard]] std::size_t chosen_step(const History& history) const {
    return options_.step == "last" ? history.steps.size() - 1 : leading_number(options_.step);
  }

  void draw_step_of(const Chronicle& chronicle, const History& history, std::string& out) const {
    const std::size_t number = chosen_step(history);
    const llvm::Step& step = history.steps[number];
    const llvm::Snapshot snapshot(chronicle.file, step.excerpt, step.extent);
    if (!gallery_->format().is_data())
      return gallery_->format().write(
          draw_step(history, number, snapshot, gallery_->manner(chronicle.file)), out);
    const Lines lines = snapshot.source().lines();
    write_cfg_json({chronicle.file, snapshot.module(), lines, step.extent == Extent::part},
                   snapshot.function(), snapshot.flow(), snapshot.faults().all(), out);
  }

  void report_on_step(const Chronicle& chronicle, const History& history) {
    const llvm::Step& step = history.steps[chosen_step(history)];
    if (step.extent == Extent::part && !options_.quiet)
      console_.note(chronicle.file,
                    fmt::format("at step {} of {}, {}", chosen_step(history), quote(history.name),
                                remark_on(history, chosen_step(history))));
    if (!step.is_faulty) return;
    const llvm::Snapshot snapshot(chronicle.file, step.excerpt, step.extent);
    console_.report(snapshot.source(), snapshot.faults(), options_);
  }

  /// Functions that have no such step are passed over, unless none has.
  void draw_steps(const Chronicle& chronicle) {
    std::vector<std::string> names;
    for (const History& history : chronicle.log.functions) names.push_back(history.name);
    const std::vector<std::string> all_stems = file_stems(names);
    std::vector<const History*> drawn;
    std::vector<std::string> stems;
    std::size_t most_steps = 0;
    for (const std::size_t index : chronicle.selected) {
      const History& history = chronicle.log.functions[index];
      most_steps = std::max(most_steps, history.steps.size());
      if (chosen_step(history) >= history.steps.size()) continue;
      drawn.push_back(&history);
      stems.push_back(fmt::format("{}.step{}", all_stems[index], chosen_step(history)));
    }
    if (drawn.empty() && most_steps > 0)
      return console_.fail(fmt::format("there is no step {} in {}; the last is {}", options_.step,
                                       quote(chronicle.file), most_steps - 1));
    gallery_->add_pictures(
        chronicle.position, drawn.size(), [&] { return stems; }, ".step" + options_.step,
        [&](std::size_t index, std::string& out) { draw_step_of(chronicle, *drawn[index], out); },
        explain_if_empty(chronicle));
    for (const History* history : drawn) report_on_step(chronicle, *history);
  }

  const Options& options_;
  Console& console_;
  Selection selection_;
  std::optional<Gallery> gallery_;
  bool has_printed_ = false;
};

}  // namespace

void run_passes(const Options& options, Console& console) { PassesCommand(options, console).run(); }

}  // namespace graph
