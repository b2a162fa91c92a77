// No text makes a command crash, hang, or break the promises of fuzz/promises.h.
#include <sys/wait.h>
#include <unistd.h>

#include <boost/test/data/test_case.hpp>
#include <csignal>
#include <iostream>

#include "fuzz/promises.h"
#include "fuzz/trials.h"
#include "sandbox.h"

namespace graph::test {

struct Trials : Sandbox {
  /// Gives each text `count` of the reader's trials, in rotation. A child process does the work, so
  /// that a crash or a hang fails only this test.
  void expect_survival(const std::string& reader, const Strings& texts,
                       std::size_t count = SIZE_MAX) const {
    BOOST_REQUIRE(!texts.empty() && !fuzz::trials_for(reader).empty());
    const std::string folder = lines_of(output_of("pwd")).at(0);
    std::cout.flush();
    const pid_t child = fork();
    if (child == 0) try_all(folder, reader, texts, count);
    int status = -1;
    waitpid(child, &status, 0);
    if (status == 0) return;
    BOOST_ERROR("wait status " << status << " from " << get("trial") << " on:\n" << get("input"));
  }

  [[noreturn]] static void try_all(const std::string& folder, const std::string& reader,
                                   const Strings& texts, std::size_t count) {
    // Boost.Test would catch these, and go on to the next test in both processes.
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGALRM})
      std::signal(number, SIG_DFL);
    // It is never destroyed, so the parent still finds the trial that failed in its folder.
    fuzz::Workbench bench(folder);
    try {
      const std::vector<fuzz::Trial> trials = fuzz::trials_for(reader);
      std::size_t turn = 0;
      for (const std::string& text : texts) {
        for (std::size_t i = 0; i < std::min(count, trials.size()); ++i) {
          const fuzz::Trial& trial = trials[turn++ % trials.size()];
          bench.put("trial", trial.name);
          bench.put("input", text);
          alarm(60);
          trial.run(bench, text);
        }
      }
      _exit(0);
    } catch (const std::exception& error) {
      std::cerr << error.what() << "\n";
      _exit(1);
    }
  }
};

namespace {

Strings cuts_of(const std::string& text) {
  Strings cuts;
  for (std::size_t size = 0; size <= text.size(); ++size) cuts.push_back(text.substr(0, size));
  return cuts;
}

/// For each reader, a command that prints a short text with much of its language in it.
const std::map<std::string, std::string>& samples() {
  static const std::map<std::string, std::string> commands = {
      {"llvm", "grep -hv '^;' $ROOT/tests/llvm/grammar/{module_level,terminators}.ll"},
      {"log",
       "echo 'define i8 @f(i8 %n) { br label %l  l: %i = phi i8 [0, %0], [%j, %l] "
       "%j = add i8 1, %i  %c = icmp eq i8 %j, %n  br i1 %c, label %e, label %l  e: ret i8 %j }' | "
       "opt -disable-output -passes='instcombine,loop(indvars,loop-deletion)' -print-changed 2>&1"},
      {"mir", "grep -v '^;; ' $ROOT/examples/sum.mir"},
      {"bril", "grep -hv '^;; ' $ROOT/tests/bril/{check/every_extension,run/characters}.bril"},
      {"json",
       "grep -v '^;; ' $ROOT/tests/bril/check/every_extension.bril | graph convert - | tr -d ' "
       "\\n'"},
      {"ts", "grep -hv '^;; ' $ROOT/tests/bril/run/{operators,scopes}.ts"},
      {"gimple",
       "gcc -O1 -S -fdump-tree-optimized-blocks-details=stdout $ROOT/examples/gcc/test.c"},
  };
  return commands;
}

Strings readers() { return {"llvm", "mir", "log", "bril", "json", "ts", "gimple"}; }

}  // namespace

BOOST_FIXTURE_TEST_SUITE(any_text, Trials)

BOOST_AUTO_TEST_CASE(a_broken_promise_is_noticed) {
  for (const char* text : {"a\x1B[2J", "caf\xE9"})
    BOOST_CHECK_THROW(fuzz::require_printable(text), fuzz::BrokenPromise);
  for (const char* text : {"{}\n{\"a\": \"\\x\"}\n", "{\"a\": nan}\n", "{}"})
    BOOST_CHECK_THROW(fuzz::require_json_lines(text), fuzz::BrokenPromise);
  for (const char* text : {"<a>x & y;</a>", "<a>x<y</a>", "<a><b></a></b>"})
    BOOST_CHECK_THROW(fuzz::require_xml(text), fuzz::BrokenPromise);
}

BOOST_DATA_TEST_CASE(a_file_cut_at_any_byte, readers(), reader) {
  const std::string text = output_of(samples().at(reader));
  BOOST_REQUIRE(text.size() > 500U);
  expect_survival(reader, cuts_of(text), 2);
}

BOOST_DATA_TEST_CASE(the_cases_of_other_tests, (Strings{"llvm", "mir", "bril", "json", "ts"}),
                     reader) {
  Strings texts;
  for (const std::string& name : files_under("tests"))
    if (name.ends_with(reader == "llvm" ? ".ll" : "." + reader))
      texts.push_back(read_case("tests/" + name));
  expect_survival(reader, texts);
}

// Each file's folder is named after its reader.
BOOST_DATA_TEST_CASE(what_the_fuzzer_found, files_under("fuzz/found"), name) {
  expect_survival(name.substr(0, name.find('/')), {read_file("fuzz/found/" + name)});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
