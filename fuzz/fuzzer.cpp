// libFuzzer's entry point. The environment variable READER says what the texts are meant to be.
#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "fuzz/trials.h"
#include "support/text.h"

namespace {

std::vector<graph::fuzz::Trial> chosen_trials() {
  const char* const reader = std::getenv("READER");
  std::vector<graph::fuzz::Trial> trials = graph::fuzz::trials_for(reader != nullptr ? reader : "");
  if (trials.empty()) {
    std::cerr << "set READER to llvm, mir, log, bril, json, ts or gimple\n";
    std::exit(2);
  }
  return trials;
}

/// The usual message would go to the stream that the workbench has taken over.
[[noreturn]] void show_exception() {
  try {
    if (std::current_exception()) throw;
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n";
  }
  std::abort();
}

}  // namespace

// The interpreter asks for as much memory as a program wants, and reports a refusal. A refusal to
// `new` still ends the run. No text frees so much that a larger quarantine would help.
extern "C" const char* __asan_default_options() {
  return "allocator_may_return_null=1:max_allocation_size_mb=512:quarantine_size_mb=16";
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const std::vector<graph::fuzz::Trial> trials = chosen_trials();
  static bool is_first = true;
  static graph::fuzz::Workbench bench(std::filesystem::temp_directory_path() /
                                      fmt::format("graph-fuzz-{}", getpid()));

  // Every trial reads the text, so running one trial on each text loses little and tries far more
  // texts. The trial is chosen by the text alone, so that a finding is a plain input file that
  // fails again.
  const std::string_view text(reinterpret_cast<const char*>(bytes), size);
  const graph::fuzz::Trial& trial = trials[graph::stable_hash(text) % trials.size()];
  if (std::exchange(is_first, false)) {
    std::set_terminate(show_exception);
    std::cerr << "trial: " << trial.name << "\n";  // for when a finding is run alone
  }
  trial.run(bench, text);
  return 0;
}
