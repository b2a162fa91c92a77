// One thread and many agree. `make test-threads` runs this suite under ThreadSanitizer.
#include <boost/test/data/test_case.hpp>
#include <random>

#include "llvm/syntax/parse.h"
#include "sandbox.h"

namespace graph::test {
namespace {

/// Several batches of pictures for each thread.
constexpr unsigned function_count = 150;

/// Fills in a pattern for each function: {0} is its number, {1} another's, and {2} is `right`, or
/// now and then `wrong`.
std::string functions_like(const std::string& pattern, const std::string& right,
                           const std::string& wrong, unsigned seed) {
  std::mt19937 random(seed);
  std::string text;
  for (unsigned i = 0; i < function_count; ++i) {
    const auto other = random() % function_count;
    text += fmt::format(fmt::runtime(pattern), i, other, random() % 8 == 0 ? wrong : right);
  }
  return text;
}

std::string llvm_function() {
  return R"(
define i32 @_Z1fILi{0}EEii(i32 %n) {{
  %p = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %1, %loop ]
  %1 = call i32 @_Z1fILi{1}EEii(i32 %i), !dbg !{0}
  store i32 %1, ptr @g{1}
  %more = icmp slt i32 %1, %n
  br i1 %more, label %loop, {2}
done:
  ret i32 %1
}}
@g{0} = global i32 {1}
!{0} = !DILocation(line: {1}, column: 1, scope: !{1})
)";
}

/// Comments make it large enough for several pieces, and cost little to read.
std::string llvm_module(const std::string& wrong, unsigned seed) {
  const std::string padding(5 * llvm::default_piece_size / function_count, ';');
  return functions_like(llvm_function() + padding, "label %done", wrong, seed);
}

std::string bril_program(unsigned seed) {
  return functions_like(
      "@f{0}(n: int) {{\n.loop:\n  more: bool = lt n n;\n  call @f{1} n;\n  br more .loop {2};\n"
      ".done:\n}}\n",
      ".done", ".gone", seed);
}

std::string c_program(unsigned seed) {
  return functions_like(
      "int g{0}; int f{0}(int n) {{ int f{1}(int); while (n < g{0}) n = f{1}(n {2} 1); return n; "
      "}}\n",
      "+", "-", seed);
}

Strings commands_for_code() {
  return {"cfg -o -",
          "cfg -T json -o - -f '*1*'",
          "cfg -T svg -d out",
          "cfg -o out/all.html",
          "check --max-errors 0",
          "list --json",
          "count --scope function",
          "find call",
          "vars --json",
          "calls -o -",
          "dom --post -o -",
          "dom --table",
          "dom --frontier --json",
          "flow reaching",
          "flow constants --json",
          "flow live -d out",
          "slice --forward n"};
}

}  // namespace

struct Crew : Sandbox {
  /// Compares the status, both streams and the files that are written under out/.
  void expect_agreement(const std::string& command, const std::string& inputs, int status) const {
    const auto run_on = [&](unsigned threads) {
      return run(
          fmt::format("rm -rf out; mkdir out; timeout 300 graph {} -j {} {}; status=$?\n"
                      "find out -type f -exec cksum {{}} + | sort; exit $status",
                      command, threads, inputs));
    };
    BOOST_TEST_CONTEXT("graph " << command << " " << inputs) {
      const Outcome one = run_on(1);
      const Outcome many = run_on(4);
      BOOST_TEST(one.status == status);
      BOOST_TEST(!(one.out + one.err).empty());
      BOOST_TEST(many.status == one.status);
      BOOST_CHECK(many.out == one.out);
      BOOST_TEST(many.err == one.err);
    }
  }

  void expect_same_differences(const std::string& inputs, int status) const {
    for (const std::string command : {"diff", "diff --json", "diff -o -"})
      expect_agreement(command, inputs, status);
  }
};

BOOST_FIXTURE_TEST_SUITE(threads, Crew)

// With the first fault each piece parses, and the passes find it. The second is a syntax error.
BOOST_DATA_TEST_CASE(a_faulty_module_in_pieces, (Strings{"label %gone", "lable %done"}), fault) {
  put("a.ll", llvm_module(fault, 1));
  put("b.ll", llvm_module(fault, 2));
  for (const std::string& command : commands_for_code()) expect_agreement(command, "a.ll", 1);
  expect_agreement("taint --source '*1*' --sink '*2*'", "a.ll", 2);
  expect_same_differences("a.ll b.ll", 2);
}

BOOST_AUTO_TEST_CASE(taint) {
  put("a.ll", llvm_module("label %done", 1));
  for (const std::string scope : {"module", "function"})
    expect_agreement("taint --source '*1*' --sink '*' --scope " + scope, "a.ll a.ll", 1);
}

BOOST_AUTO_TEST_CASE(definitions_inside_a_string_that_spans_pieces) {
  put("a.ll", "module asm \"" + llvm_module("label %loop", 1) + "\"\n" + trivial_function("f"));
  expect_agreement("list", "a.ll", 0);
}

BOOST_AUTO_TEST_CASE(machine_code) {
  output_of(
      "for i in $(seq 500); do sed \"s/^name:.*/name: f$i/\" $ROOT/examples/sum.mir; done >a.mir");
  for (const std::string command : {"cfg -o -", "list", "flow live", "find PHI"})
    expect_agreement(command, "a.mir", 0);
}

BOOST_AUTO_TEST_CASE(bril) {
  put("a.bril", bril_program(1));
  put("b.bril", bril_program(2));
  output_of("graph convert b.bril -o b.json");
  for (const std::string command : {"cfg -o -", "cfg -o out/all.html", "check"})
    expect_agreement(command, "a.bril", 1);
  expect_same_differences("a.bril b.json", 2);
}

BOOST_AUTO_TEST_CASE(gimple) {
  put("a.c", c_program(1));
  put("b.c", c_program(2));
  output_of("for x in a b; do gcc -S -fdump-tree-cfg=$x.gimple $x.c || exit; done");
  for (const std::string command : {"cfg -o -", "cfg -o out/all.html"})
    expect_agreement(command, "a.gimple", 0);
  expect_same_differences("a.gimple b.gimple", 1);
}

BOOST_AUTO_TEST_CASE(logs) {
  const std::string dump = "*** IR Dump After Pass on _Z1fILi{0}EEii ***" + llvm_function();
  put("a.log", functions_like(dump, "label %done", "label %loop", 1) +
                   functions_like(dump, "label %done", "label %gone", 2));
  expect_agreement("passes", "a.log a.log", 0);
  expect_agreement("passes -o out/all.html", "a.log", 0);
  expect_agreement("passes --at last -d out", "a.log", 1);
}

BOOST_DATA_TEST_CASE(many_files_in_one_call, commands_for_code(), command) {
  output_of("gcc -S -fdump-tree-cfg=a.gimple $ROOT/tests/gimple/jumps.c");
  expect_agreement(command, "$ROOT/tests/llvm/*/* a.gimple $ROOT/tests/bril/check/*", 1);
}

// Small files are read side by side, and a large one or a pipe alone.
BOOST_AUTO_TEST_CASE(a_large_file_a_pipe_and_a_missing_file_among_many) {
  put("large.ll", llvm_module("label %gone", 1) + std::string(4'000'000, ';'));
  for (const std::string command : {"cfg -d out", "list -f '*1*' -f nothing"})
    expect_agreement(command,
                     "$ROOT/tests/llvm/check/* large.ll gone.ll $ROOT/tests/bril/check/* - "
                     "$ROOT/examples/*.ll <large.ll",
                     2);
}

BOOST_AUTO_TEST_CASE(pictures_from_graphviz) {
  put("a.ll", trivial_function("a") + trivial_function("b") + trivial_function("c"));
  expect_agreement("cfg -T png -d out", "a.ll", 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
