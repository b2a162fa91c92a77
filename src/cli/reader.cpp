#include "cli/reader.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "cli/commands.h"
#include "cli/keep_until_exit.h"
#include "driver/read.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/nearest.h"

namespace graph {
namespace {

/// A mistyped or misplaced command is taken for a file, so the message suggests the command.
std::string command_hint(const std::string& path) {
  Nearest nearest(path);
  for (const Command& command : commands) nearest.consider(command.name);
  if (nearest.best().empty() || identify(path)) return "";
  return fmt::format(" (for the command, write 'graph {} ...', with its name first)",
                     nearest.best());
}

/// A word after `--` is taken for a file unless source code comes first.
std::string flag_hint(const std::string& path) {
  if (path.size() < 2 || path[0] != '-' || identify(path)) return "";
  return " (flags for the compiler must follow a C, C++ or Rust file and then '--')";
}

/// A pipe never counts as small, because its size is unknown.
bool is_small(const InputPath& input) {
  constexpr std::uintmax_t most_bytes = 2'000'000;
  if (input.range) return input.range->size <= most_bytes;
  std::error_code unknown;
  return input.path != "-" && std::filesystem::file_size(input.path, unknown) <= most_bytes;
}

bool looks_like_pass_log(const Source& source, const Diagnostics& faults) {
  return faults.has_errors() && !faults.all()[0].whole_file &&
         source.text().find("*** IR Dump ") != std::string_view::npos;
}

}  // namespace

Reader::Reader(const CommonOptions& options, Parts parts, Console& console, Status after_errors)
    : options_(options),
      parts_(parts),
      console_(console),
      after_errors_(after_errors),
      selection_(options.patterns) {}

std::optional<Source> Reader::load(const InputPath& input, OrderedSlot slot) {
  const auto say = [slot](std::string_view line) { slot.pass(line, Console::say); };
  try {
    return load_source(input, options_.tool_options(say));
  } catch (const Refusal& refused) {
    slot.then([this, name = input.name, fault = refusal(refused.what())] {
      console_.report(Source(name, ""), fault, options_, after_errors_);
    });
  } catch (const Failure& failure) {
    slot.then([this, message = failure.what() + command_hint(input.path) + flag_hint(input.path)] {
      console_.fail(message);
    });
  }
  return std::nullopt;
}

void Reader::report_faults(InputFile& input) {
  Diagnostics faults = input.all_faults(options_.threads);
  if (faults.all().empty()) return;
  input.slot.then([this, source = input.shared_source(), faults = std::move(faults)] {
    console_.report(*source, faults, options_, after_errors_);
    if (!options_.json && looks_like_pass_log(*source, faults))
      console_.note(source->name(), "this looks like a log of passes, which 'graph passes' reads");
  });
}

void Reader::report_doubts(const InputFile& input) {
  // A doubt is not a fault, and `check` is asked only for faults.
  if (input.note_on_doubts().empty() || parts_.reports_violations()) return;
  input.slot.then([this, name = input.source().name(), note = std::string(input.note_on_doubts())] {
    console_.note(name, note);
  });
}

void Reader::read(std::size_t position, const UseInput& use, OrderedSlot slot) {
  std::optional<Source> source = load(options_.files[position], slot);
  if (!source) return;
  InputFile input{read_source(std::move(*source), parts_, options_), position, slot};
  slot.then([this, selection = input.selection()] { selection_.merge(selection); });
  if (!input.is_refused()) use(input);
  report_faults(input);
  report_doubts(input);
  if (position + 1 == options_.files.size()) keep_until_exit<Input>(std::move(input));
}

// Parts of reading a file keep only one thread busy, and meanwhile the other file has the rest.
void Reader::read_pair(const std::function<void(Input&, Input&)>& use) {
  std::array sources = {load(options_.files[0], {}), load(options_.files[1], {})};
  std::array<std::optional<InputFile>, 2> inputs;
  parallel_for(inputs.size(), options_.threads, [&](std::size_t side) {
    if (sources[side])
      inputs[side].emplace(
          InputFile{read_source(std::move(*sources[side]), parts_, options_), side, {}});
  });
  const auto is_usable = [](const auto& input) { return input && !input->is_refused(); };
  if (is_usable(inputs[0]) && is_usable(inputs[1])) use(*inputs[0], *inputs[1]);
  for (std::optional<InputFile>& input : inputs) {
    if (!input) continue;
    selection_.merge(input->selection());
    report_faults(*input);
    report_doubts(*input);
  }
  keep_until_exit(std::move(inputs));
}

void Reader::finish() { console_.fail_for_each(selection_.describe_misses()); }

void for_each_input(const CommonOptions& options, Parts parts, Console& console,
                    const UseInput& use, Status after_errors) {
  Reader reader(options, parts, console, after_errors);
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
