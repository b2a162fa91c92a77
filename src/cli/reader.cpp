#include "cli/reader.h"

#include <algorithm>
#include <filesystem>

#include "cli/commands.h"
#include "driver/languages.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/foreign_text.h"
#include "support/nearest.h"
#include "support/parallel.h"
#include "support/text.h"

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

/// A pipe may hold any amount.
bool is_small(const std::string& path) {
  constexpr std::uintmax_t most_bytes = 2'000'000;
  std::error_code unknown;
  return path != "-" && std::filesystem::file_size(path, unknown) <= most_bytes;
}

/// In LLVM IR a colour code that matters is a syntax error, so the search can wait for one.
Source::Search search_for(const std::string& path) {
  return extension_of(path) == "ll" ? Source::Search::start : Source::Search::whole;
}

/// Whether the reader gave up on the whole file.
bool is_refusal(const Reading& reading) {
  const auto faults = reading.diagnostics.all();
  return !faults.empty() && reading.module.functions.empty() &&
         (faults[0].whole_file || faults[0].kind == "too-deep");
}

}  // namespace

Reader::Reader(const Options& options, Depth depth, Console& console, Status after_errors)
    : options_(options),
      depth_(depth),
      console_(console),
      after_errors_(after_errors),
      selection_(options.patterns) {}

std::shared_ptr<Source> Reader::load(std::size_t position, OrderedSlot slot) {
  const std::string& path = options_.files[position];
  try {
    return std::make_shared<Source>(Source::load(path, search_for(path)));
  } catch (const Failure& failure) {
    slot.then([this, message = failure.what() + command_hint(path)] { console_.fail(message); });
    return nullptr;
  }
}

void Reader::report(const std::shared_ptr<const Source>& source, Diagnostics faults,
                    OrderedSlot slot) {
  if (faults.all().empty()) return;
  slot.then([this, source, faults = std::move(faults)] {
    console_.report(*source, faults, options_, after_errors_);
    if (faults.has_errors() && !faults.all()[0].whole_file && !options_.json &&
        source->text().find("*** IR Dump ") != std::string_view::npos)
      console_.note(source->name(), "this looks like a log of passes, which 'graph passes' reads");
  });
}

Reading Reader::parse(Source& source) const {
  if (auto message = diagnose_pipe(source)) return {{}, refusal(*message)};
  const Language& language = language_of(source, options_, "llvm");
  Reading reading = language.read(source, depth_, options_);
  if (reading.diagnostics.has_errors() && source.remove_late_colour_codes())
    return language.read(source, depth_, options_);
  return reading;
}

void Reader::read(std::size_t position, const std::function<void(Input&)>& use, OrderedSlot slot) {
  const std::shared_ptr<Source> source = load(position, slot);
  if (!source) return;
  Reading reading = parse(*source);
  if (is_refusal(reading)) return report(source, std::move(reading.diagnostics), slot);
  Selection selection(options_.patterns);
  std::vector<FunctionId> selected = selection.select(reading.module, options_.threads);
  slot.then([this, selection] { selection_.merge(selection); });
  Input input(position, *source, std::move(reading), std::move(selected), slot);
  use(input);
  report(source, input.all_faults(options_.threads), slot);
  // A doubt is no fault, and faults are all that `check` is asked for.
  if (const std::string note(input.note_on_doubts()); !note.empty() && depth_ != Depth::rules)
    slot.then([this, source, note] { console_.note(source->name(), note); });
}

void Reader::finish() { selection_.report_misses(console_); }

void for_each_input(const Options& options, Depth depth, Console& console,
                    const std::function<void(Input&)>& use) {
  Reader reader(options, depth, console);
  for (auto first = options.files.begin(); first != options.files.end();) {
    const auto last = std::max(first + 1, std::find_if_not(first, options.files.end(), is_small));
    const auto start = static_cast<std::size_t>(first - options.files.begin());
    parallel_in_slots(
        static_cast<std::size_t>(last - first), options.threads,
        [&](std::size_t index, OrderedSlot slot) { reader.read(start + index, use, slot); });
    first = last;
  }
  reader.finish();
}

}  // namespace graph
