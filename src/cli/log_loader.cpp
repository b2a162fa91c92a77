#include "cli/log_loader.h"

#include <fmt/core.h>

#include <algorithm>

#include "llvm/notation.h"
#include "support/failure.h"
#include "support/foreign_text.h"

namespace graph {
namespace {

/// Returns a module that has only the names of the functions, which is all that Selection needs.
Module module_of_names(const pass_log::Log& log) {
  Module module;
  module.notation = llvm::notation;
  for (const pass_log::History& history : log.functions)
    module.functions[module.functions.add({})].mention.name = Name(history.name);
  return module;
}

/// Returns a message if the file is not a log, or is a kind of log that cannot be read.
std::optional<std::string> diagnose_log(const pass_log::Log& log) {
  if (log.garbled_line)
    return fmt::format(
        "threads or processes wrote over each other in this log, first at line {}; make it with "
        "one thread, as with lld's --thinlto-jobs=1, rustc's -Ccodegen-units=1 or make -j1",
        *log.garbled_line);
  if (!log.has_banner)
    return "this holds no '*** IR Dump' line; LLVM writes its log to standard error, as in "
           "'clang -O2 -c x.c -mllvm -print-after-all 2>x.log'";
  if (log.has_patches)
    return "this log holds patches, not whole functions; make it with plain -print-changed";
  return std::nullopt;
}

}  // namespace

/// `complaint` receives a message if the log turns out not to be text.
pass_log::LogRequest LogLoader::make_request(std::optional<std::string>& complaint) {
  const auto wants = [this](const std::string& name) {
    return selection_.may_select(Name(name), llvm::notation);
  };
  const auto accepts = [&complaint](std::string_view start) {
    complaint = diagnose_binary(start);
    return !complaint;
  };
  const auto on_progress = [this](std::uint64_t bytes) {
    console_.show_progress(fmt::format("read {} MB", bytes / 1'000'000));
  };
  return {wants, keeps_every_text_, accepts, on_progress};
}

void LogLoader::select_functions(LoadedLog& loaded) {
  const std::vector<pass_log::History>& functions = loaded.log.functions;
  const auto is_empty = [](const pass_log::History& history) { return history.steps.empty(); };
  if ((options_.patterns.empty() || functions.empty()) &&
      std::all_of(functions.begin(), functions.end(), is_empty))
    console_.note(loaded.file, "no dump here holds a function as LLVM IR");
  for (const FunctionId id : selection_.select(module_of_names(loaded.log), options_.threads))
    if (!is_empty(functions[index_of(id)])) loaded.selected.push_back(index_of(id));
}

std::optional<LoadedLog> LogLoader::load(std::size_t position) {
  try {
    const std::string& path = options_.files[position];
    std::optional<std::string> complaint;
    LoadedLog loaded{position, name_of_input(path),
                     pass_log::read_log(path, make_request(complaint))};
    console_.clear_progress();
    if (!complaint) complaint = diagnose_log(loaded.log);
    if (!complaint) {
      select_functions(loaded);
      return loaded;
    }
    console_.report(Source(loaded.file, ""), refusal(*complaint), options_);
  } catch (const Failure& failure) {
    console_.fail(failure.what());
  }
  return std::nullopt;
}

}  // namespace graph
