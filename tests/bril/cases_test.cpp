// Runs the files of tests/bril/check, run and typescript. They have the form of the grammar's
// cases.
#include <boost/test/data/test_case.hpp>

#include "bril/parse.h"
#include "bril/read.h"
#include "bril/typescript/compile.h"
#include "sandbox.h"

namespace graph::test {
namespace {

std::string graphs_of(const std::string& name, const std::string& text) {
  const Source source(name, text);
  const auto parse = name.ends_with(".ts") ? bril::typescript::compile : bril::parse;
  const Reading reading = bril::read(source, parse(source.text()), {Part::edges}, {});
  std::string graphs;
  for (const std::string& line : lines_of(describe(reading.module, {})))
    if (line.starts_with('@') || !contains(line, ": ")) graphs += line + "\n";
  return graphs;
}

std::string case_name(const std::string& name) {
  return "case" + std::filesystem::path(name).extension().string();
}

Strings typescript_under(const std::string& folder) {
  Strings names = files_under(folder);
  std::erase_if(names, [](const std::string& name) { return !name.ends_with(".ts"); });
  return names;
}

constexpr std::array typescript_commands = {"graph check",
                                            "graph run",
                                            "graph convert",
                                            "graph insert --before print --code 'nop;'",
                                            "graph param --var v0 --as m",
                                            "ln -sf ../bin/graph ts2bril; ./ts2bril"};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(bril_cases, Sandbox)

BOOST_DATA_TEST_CASE(gives_the_expected_graphs_and_faults, files_under("tests/bril/check"), name) {
  const std::string text = read_case("tests/bril/check/" + name);
  const std::string file = case_name(name);
  put(file, text);
  const Outcome outcome = run("graph check " + file + " 2>&1 | sed -n 's/^" + file + "://p'");
  check_expectations("tests/bril/check/" + name, graphs_of(name, text) + outcome.out);
  BOOST_TEST(outcome.status == (name.starts_with("fail_") ? 1 : 0));
  output_of("for c in cfg dom 'dom --post' calls; do { graph $c -o - " + file +
            " 2>/dev/null; test $? -lt 2; } | dot -Tcanon || exit; done");
}

BOOST_DATA_TEST_CASE(reads_the_same_however_it_was_saved, files_under("tests/bril/check"), name) {
  const std::string file = case_name(name);
  put("clean", read_case("tests/bril/check/" + name));
  const auto report = [&](const std::string& save) {
    return run(fmt::format("{{ {0}; }} <clean >{1}; graph check --json {1}; graph list {1}", save,
                           file))
        .out;
  };
  const std::string clean = report("cat");
  BOOST_TEST(report(R"(printf '\357\273\277'; sed 's/$/\r/')") == clean);
  BOOST_TEST(report(R"(tr '\n' '\r')") == clean);
}

BOOST_DATA_TEST_CASE(no_cut_makes_a_reader_fail, files_under("tests/bril/check"), name) {
  const std::string text = read_case("tests/bril/check/" + name);
  const auto parse = name.ends_with(".ts") ? bril::typescript::compile : bril::parse;
  for (std::size_t size = 0; size < text.size(); ++size) {
    const Source source("cut", text.substr(0, size));
    const Reading reading = bril::read(source, parse(source.text()), {Part::verification}, {});
    for (const Diagnostic& fault : reading.diagnostics.all())
      BOOST_REQUIRE(reading.module.origins.source_of(fault.span).end <= size);
  }
}

BOOST_DATA_TEST_CASE(runs, files_under("tests/bril/run"), name) {
  const std::string file = case_name(name);
  put(file, read_case("tests/bril/run/" + name));
  const Outcome outcome = run("graph run -p " + file);
  check_expectations("tests/bril/run/" + name, outcome.out + outcome.err);
  BOOST_TEST(outcome.status == (name.starts_with("fail_") ? 2 : 0));
  for (const std::string form : {"json", "text"})
    BOOST_TEST(run(fmt::format("graph convert --to {} {} | graph run -", form, file)).out ==
               outcome.out);
}

BOOST_DATA_TEST_CASE(compiles, files_under("tests/bril/typescript"), name) {
  put("case.ts", read_case("tests/bril/typescript/" + name));
  check_expectations("tests/bril/typescript/" + name,
                     output_of("graph check case.ts && graph convert --to text case.ts"));
}

BOOST_DATA_TEST_CASE(every_command_refuses_faulty_typescript_alike,
                     typescript_under("tests/bril/check"), name) {
  put("case.ts", read_case("tests/bril/check/" + name));
  const std::string faults = run("graph check case.ts").err;
  for (const std::string command : typescript_commands) {
    const Outcome outcome = run(command + " case.ts");
    BOOST_TEST(outcome.status == 1, command);
    BOOST_TEST(outcome.out == "", command);
    BOOST_TEST(outcome.err == faults, command);
  }
}

BOOST_DATA_TEST_CASE(typescript_that_runs_gives_bril_that_passes_check,
                     typescript_under("tests/bril/run"), name) {
  put("case.ts", read_case("tests/bril/run/" + name));
  output_of("graph check case.ts && graph convert case.ts | graph check -");
}

BOOST_AUTO_TEST_CASE(every_command_warns_where_only_if_true_returns) {
  put("a.ts", "console.log(1n); f()\nfunction f(): bigint { if (true) return 1n }");
  for (const std::string command : typescript_commands) {
    const Outcome outcome = run(command + " a.ts");
    BOOST_TEST(outcome.status == 0, command);
    BOOST_TEST(outcome.err.starts_with("a.ts:2:15: warning: the Bril of 'f' will be faulty"),
               command);
  }
}

BOOST_AUTO_TEST_CASE(typescript_outside_the_subset_is_a_located_error) {
  for (const auto& [code, message] : std::vector<std::pair<std::string, std::string>>{
           {"let s = 'a'", "1:9: error: Bril has no strings"},
           {"let a = [1n]", "1:9: error: '[' is outside the subset"},
           {"let a = 5n % 2n", "1:12: error: '%' is outside the subset"},
           {"let a = 8n >> 1n", "1:13: error: '>>' is outside the subset"},
           {"do {} while (true)", "1:1: error: 'do' is outside the subset"},
           {"let a = 1n let b = 2n", "1:12: error: expected ';', found 'let'"},
           {"let a = (1n + )", "1:15: error: expected a value, found ')'"},
           {"if (true) {\nlet a = 1n", "2:11: error: expected '}'"},
           {"let a = 1.5n", "1:9: error: '1.5n' is not a number"},
           {"const f = (x: bigint) => x", "1:13: error: '=>' is outside the subset"},
           {"for (;; a++, b++) {}", "1:12: error: ',' is outside the subset"},
           {"let a = import 'b' 1n", "1:9: error: expected a value"},
           {"let a = '" + repeat("\\'", 100'000), "1:9: error: this string is never closed"},
           {"function f() {}\n{ let f = 1n; f() }", "2:15: error: 'f' is a variable here"},
           {"mem.alloc<" + repeat("Pointer<", 995) + "bigint" + repeat(">", 996) + "(1n)",
            "may nest 995 deep"},
           {"/* open", "1:1: error: this comment is never closed"},
           {"let a = " + repeat("!", 100'000) + "true", "may nest 1000 deep at most"}}) {
    put("a.ts", code);
    expect_refusal("graph run a.ts", 1, message);
  }
}

BOOST_AUTO_TEST_CASE(the_language_comes_from_the_option_the_name_or_the_text) {
  put("a.BRIL", "# a comment\n@main {\n  nop;\n}\n");
  put("b.ts", "// a comment\nconst n = 1n\n");
  output_of("graph convert a.BRIL >json.bril; cp json.bril json.ll; cp a.BRIL a.txt; cp b.ts b.ll");
  for (const std::string input : {"a.BRIL", "json.bril", "json.ll", "a.txt", "- <a.txt",
                                  "- <json.bril", "b.ts", "- <b.ts", "--from ts b.ll"})
    BOOST_TEST(output_of("graph list --no-header " + input).starts_with("main  1  0"), input);
  put("c.ll", trivial_function("f"));
  expect_refusal("graph run - <c.ll", 2, "is LLVM IR, and this command takes Bril or TypeScript");
  expect_refusal("iconv -t UTF-16LE a.BRIL >w.bril; graph run w.bril", 1, "is in UTF-16");
  BOOST_TEST(output_of("graph find nop,ret,alloca c.ll a.BRIL") ==
             "c.ll:2:3: ret void  [@f %0]\na.BRIL:3:3: nop;  [@main .b1]\n");
  expect_refusal("graph find jump c.ll a.BRIL", 2, "did you mean 'jmp'?");
}

BOOST_AUTO_TEST_CASE(answers_questions) {
  put("a.bril",
      "from \"lib.bril\" import @far;\n"
      "@main(n: int) {\n  p: ptr < int > = alloc n;\n  call @far;\n  call  @main # why\n n;\n}\n");
  BOOST_TEST(output_of("graph vars --scope function --no-header a.bril") ==
             "n  local  main  read   int\np  local  main  write  ptr < int >\n");
  BOOST_TEST(output_of("graph calls --table --no-header a.bril") ==
             "main  far   external  1  no\nmain  main  defined   1  yes\n");
  BOOST_TEST(output_of("graph find call a.bril") ==
             "a.bril:4:3: call @far;  [@main .b1]\na.bril:5:3: call @main n;  [@main .b1]\n");
  put("b.ts", "function f() {}\nlet a = 1n\nif (true)\n  f()\n");
  BOOST_TEST(output_of("graph find call b.ts") == "b.ts:4:3: call @f;  [@main .then.1]\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
