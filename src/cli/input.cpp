#include "cli/input.h"

#include <algorithm>

#include "cli/commands.h"
#include "cli/languages.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/nearest.h"
#include "support/parallel.h"

namespace graph {
namespace {

/// A mistyped or misplaced command is taken for a file.
std::string command_hint(const std::string& path) {
  Nearest nearest(path);
  for (const Command& command : commands) nearest.consider(command.name);
  if (nearest.best().empty() || identify(path)) return "";
  return fmt::format(" (for the command, write 'graph {} ...', with its name first)",
                     nearest.best());
}

std::optional<Source> load(const std::string& path, Console& console) {
  try {
    return Source::load(path);
  } catch (const Failure& failure) {
    console.fail(failure.what() + command_hint(path));
    return std::nullopt;
  }
}

bool is_refused(const Reading& reading) {
  const auto faults = reading.diagnostics.all();
  return !faults.empty() && faults[0].whole_file;
}

}  // namespace

Input::Input(std::size_t position, const Source& source, Reading reading,
             const std::vector<FunctionId>& selected)
    : position_(position),
      source_(source),
      reading_(std::move(reading)),
      faults_(reading_.module.functions.size()) {
  for (const FunctionId id : selected)
    (module().functions[id].is_withheld ? withheld_ : selected_).push_back(id);
}

Flow Input::examine(FunctionId id) {
  const Function& function = module().functions[id];
  Diagnostics& found = faults_[id].emplace();
  found.add_all(reading_.diagnostics.within(function.span));
  Flow flow = analyse_flow(module(), function, found);
  found.sort();
  return flow;
}

Diagnostics Input::all_faults(unsigned threads) {
  std::vector<FunctionId> unexamined;
  std::copy_if(selected_.begin(), selected_.end(), std::back_inserter(unexamined),
               [&](FunctionId id) { return !faults_[id]; });
  parallel_for(unexamined.size(), threads, [&](std::size_t index) { examine(unexamined[index]); });

  Diagnostics all;
  auto function = module().functions.begin();
  for (const Diagnostic& fault : reading_.diagnostics.all()) {
    while (function != module().functions.end() && function->span.end < fault.span.begin)
      ++function;
    if (function == module().functions.end() || !function->span.touches(fault.span.begin))
      all.add(fault);
  }
  for (const FunctionId id : selected_) all.add_all(faults(id).all());
  for (const FunctionId id : withheld_)
    if (!faults_[id]) all.add_all(reading_.diagnostics.within(module().functions[id].span));
  all.move_spans([&](Span span) { return module().origins.source_of(span); });
  all.sort();
  return all;
}

Reader::Reader(const Options& options, Depth depth, Console& console, Status after_errors)
    : options_(options),
      depth_(depth),
      console_(console),
      after_errors_(after_errors),
      selection_(options.patterns) {}

void Reader::read(std::size_t position, const std::function<void(Input&)>& use) {
  const std::optional<Source> source = load(options_.files[position], console_);
  if (!source) return;
  Reading reading = language_of(*source, options_, "llvm").read(*source, depth_, options_);
  if (is_refused(reading))
    return console_.report(*source, reading.diagnostics, options_, after_errors_);
  const std::vector<FunctionId> selected = selection_.select(reading.module, options_.threads);
  Input input(position, *source, std::move(reading), selected);
  use(input);
  const Diagnostics faults = input.all_faults(options_.threads);
  console_.report(*source, faults, options_, after_errors_);
  if (faults.has_errors() && !options_.json &&
      source->text().find("*** IR Dump ") != std::string_view::npos)
    console_.note(source->name(), "this looks like a log of passes, which 'graph passes' reads");
}

void Reader::finish() { selection_.report_misses(console_); }

void for_each_input(const Options& options, Depth depth, Console& console,
                    const std::function<void(Input&)>& use) {
  Reader reader(options, depth, console);
  for (std::size_t position = 0; position < options.files.size(); ++position)
    reader.read(position, use);
  reader.finish();
}

}  // namespace graph
