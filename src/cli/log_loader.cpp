#include "cli/log_loader.h"

#include <fmt/core.h>

#include <algorithm>

#include "llvm/notation.h"
#include "pass_log/gcc_dumps.h"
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
           "'clang -O2 -c x.c -mllvm -print-after-all 2>x.log', and 'graph passes x.c -- -O2' "
           "makes one itself";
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
  return {wants, keeps_every_text_, accepts, on_progress, options_.tool_options(Console::say)};
}

void LogLoader::select_functions(LoadedLog& loaded) {
  const std::vector<pass_log::History>& functions = loaded.log.functions;
  const auto is_empty = [](const pass_log::History& history) { return history.steps.empty(); };
  if ((options_.patterns.empty() || functions.empty()) &&
      std::all_of(functions.begin(), functions.end(), is_empty))
    console_.note(loaded.file, "no dump here holds a function as LLVM IR, or as GIMPLE with a CFG");
  for (const FunctionId id : selection_.select(module_of_names(loaded.log), options_.threads))
    if (!is_empty(functions[index_of(id)])) loaded.selected.push_back(index_of(id));
}

pass_log::Log LogLoader::read(const std::string& path, const pass_log::LogRequest& request) const {
  const std::optional<std::string> base = pass_log::dump_base_of(path);
  if (!base) return pass_log::read_log(path, request);
  std::vector<std::string> dumps;
  std::copy_if(options_.operands.begin(), options_.operands.end(), std::back_inserter(dumps),
               [&](const std::string& operand) {
                 return operand.starts_with(*base) && pass_log::dump_base_of(operand) == base;
               });
  return pass_log::read_gcc_dumps(dumps, request);
}

/// Calls `work`, and reports what it throws.
void LogLoader::report_failure(const std::string& file, const std::function<void()>& work) {
  try {
    work();
  } catch (const Refusal& refused) {
    console_.report(Source(file, ""), refusal(refused.what()), options_);
  } catch (const Failure& failure) {
    console_.fail(failure.what());
  }
}

std::optional<LoadedLog> LogLoader::load(std::size_t position) {
  const InputPath& input = options_.files[position];
  std::optional<LoadedLog> usable;
  report_failure(input.name, [&] {
    std::optional<std::string> complaint;
    LoadedLog loaded{position, input.name, read(input.path, make_request(complaint))};
    console_.clear_progress();
    const std::exception_ptr failure = loaded.log.failure;
    if (!complaint) complaint = diagnose_log(loaded.log);
    if (!complaint) select_functions(usable.emplace(std::move(loaded)));
    if (failure) std::rethrow_exception(failure);
    if (complaint) throw Refusal(*complaint);
  });
  return usable;
}

}  // namespace graph
