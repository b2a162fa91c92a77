// Compiles each file of tests/passes/taint/cases in several ways, and follows its sources. The name
// of a function says what must be reported for the sink that it calls.
//
//   yes_    a flow with no doubtful step
//   maybe_  a flow, which may be doubtful
//   no_     no flow
//   apart_  no flow in LLVM IR, and no sure one in GIMPLE, which says less about memory
#include <algorithm>
#include <boost/test/data/test_case.hpp>
#include <map>
#include <regex>

#include "sandbox.h"

namespace graph::test {
namespace {

enum class Reach : std::uint8_t { none, doubtful, sure };

Strings taint_files() {
  Strings names = files_under("tests/passes/taint/cases");
  std::erase(names, "prelude.inc");
  return names;
}

/// The surest flow that ends in each function.
std::map<std::string, Reach> reach_by_function(const std::string& json) {
  std::map<std::string, Reach> all;
  const std::string key = R"("function":")";
  for (const std::string& flow : lines_of(json)) {
    const std::size_t start = flow.rfind(key) + key.size();
    Reach& reach = all[flow.substr(start, flow.find_first_of("\".", start) - start)];
    reach = std::max(reach, contains(flow, R"("doubtful":true)") ? Reach::doubtful : Reach::sure);
  }
  return all;
}

bool suits_name(const std::string& name, Reach reach, bool is_gimple) {
  if (name.starts_with("yes_")) return reach == Reach::sure;
  if (name.starts_with("maybe_")) return reach != Reach::none;
  return name.starts_with("apart_") && is_gimple ? reach != Reach::sure : reach == Reach::none;
}

}  // namespace

struct TaintCase : Sandbox {
  void check(const std::string& name, const std::string& compiler) const {
    const std::string path = "tests/passes/taint/cases/" + name;
    output_of(compiler + " -w -S $ROOT/" + path);
    const Outcome outcome = run("graph taint --json --source 'source*' --sink 'sink*' code");
    BOOST_TEST(outcome.status == 1, outcome.err);
    std::map<std::string, Reach> found = reach_by_function(outcome.out);
    const std::string functions = "\n" + output_of("graph list --no-header code | cut -d' ' -f1");
    const std::string text = read_file(path);
    const std::regex definition(R"((?:LOCAL|KEPT) \w+ ((?:yes|maybe|no|apart)_\w+))");
    const std::sregex_iterator end;
    for (std::sregex_iterator at(text.begin(), text.end(), definition); at != end; ++at) {
      const std::string function = (*at)[1];
      BOOST_TEST(contains(functions, "\n" + function + "\n"), function << " was compiled away");
      BOOST_TEST(suits_name(function, found[function], compiler.starts_with("gcc")), function);
    }
  }
};

BOOST_FIXTURE_TEST_SUITE(taint_cases, TaintCase)

BOOST_DATA_TEST_CASE(in_llvm_ir,
                     boost::unit_test::data::make(taint_files()) *
                         boost::unit_test::data::make(Strings{"-O0", "-O2"}),
                     name, level) {
  check(name, "clang -emit-llvm -o code " + level);
}

// A dump shows no aliases, and any of its functions may be in a table.
BOOST_DATA_TEST_CASE(in_gimple,
                     (Strings{"after_main.c", "reentry.c", "table.c", "by_value.c", "escapes.c",
                              "exceptions.cc", "library.c", "memory.c", "values.c", "varargs.c"}),
                     name) {
  check(name, "gcc -O0 -fdump-tree-ssa-blocks-details=code");
  check(name, "gcc -O2 -fdump-tree-optimized-blocks-details=code");
}

BOOST_AUTO_TEST_CASE(functions_go_by_the_names_in_the_source) {
  put("x.c", R"(#include <stdio.h>
#include <string.h>
int puts(const char*);
__attribute__((noinline)) static void run(int n, int mode) { printf("%d %d", n, mode); }
void f(char* to, char* from) { int n; scanf("%d", &n); run(n, 3); memcpy(to, from, n); })");
  for (const std::string input :
       {"x.c", "x.c -- -O2 -D_FORTIFY_SOURCE=2", "--from gimple x.c -- -O3"})
    for (const std::string sink : {"run", "memcpy"})
      BOOST_TEST(run("graph taint --sure --source scanf --sink " + sink + " " + input).status == 1,
                 sink << " in " << input);
}

BOOST_AUTO_TEST_CASE(a_new_string_leaves_the_old_one_in_doubt) {
  put("x.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void f(char* s) { char b[99]; fgets(b, 99, stdin); CHANGE(b, s); system(b); })");
  const std::string command = "graph taint --source fgets --sink system x.c ";
  BOOST_TEST(run(command + "--sure -- -DCHANGE=strcat").status == 1);
  BOOST_TEST(run(command + "--sure -- -DCHANGE=strcpy").status == 0);
  BOOST_TEST(run(command + "-- -DCHANGE=strcpy").status == 1);
}

BOOST_AUTO_TEST_CASE(a_dump_without_its_unwind_edges_still_follows_an_exception) {
  put("x.cc", R"(extern "C" { int source(); void sink(int); }
static int kept;
[[gnu::noipa]] static void fail() { kept = source(); throw 1; }
int main() { try { fail(); } catch (int) { sink(kept); } })");
  output_of("gcc -S -O2 -fdump-tree-optimized=code x.cc");
  BOOST_TEST(run("graph taint --source source --sink sink code").status == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
