// The manual's examples are run, so that they stay true.
#include <regex>

#include "sandbox.h"

namespace graph::test {

namespace {

struct Example {
  std::string command;
  std::string output = {};
};

std::vector<Example> console_examples(const std::string& page) {
  std::vector<Example> examples;
  bool inside = false;
  for (const std::string& line : lines_of(read_file(page))) {
    if (line.starts_with("```"))
      inside = line == "```console";
    else if (inside && line.starts_with("$ "))
      examples.push_back({line.substr(2)});
    else if (inside)
      examples.back().output += line + "\n";
  }
  return examples;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(docs, Sandbox)

BOOST_AUTO_TEST_CASE(console_examples_print_what_they_show) {
  output_of("cp -r $ROOT/examples .");
  for (const std::string page :
       {"README.md", "docs/pictures.md", "docs/questions.md", "docs/tutorial.md", "docs/bril.md",
        "docs/diff.md", "docs/passes.md", "docs/data-flow.md", "docs/taint.md",
        "docs/machine-ir.md", "docs/inputs.md"}) {
    const std::vector<Example> examples = console_examples(page);
    BOOST_TEST(!examples.empty(), page);
    for (const Example& example : examples)
      BOOST_TEST(run("exec 2>&1; export LC_ALL=C.UTF-8; " + example.command).out == example.output);
  }
}

// What compilers make differs from release to release, so only the answers are compared.
BOOST_AUTO_TEST_CASE(the_recipes_answer_their_questions) {
  output_of(
      R"(cp -r $ROOT/examples . && sed -n '/^```sh$/,/^```$/{/^```/!p}' $ROOT/docs/recipes.md >recipes)");
  const std::string answers = output_of("LC_ALL=C bash -e recipes");
  for (const std::string answer : {
           R"(== steps: \d+ blocks ==[^=]*\(loop\))",
           R"(scale .* (4|8|16) +examples/hot.c:6:)",
           R"(steps +\S+ +1 .* [1-9]\d{4} +1 +examples/hot.c:13:)",
           R"(; append.cc:5: list.push_back\(i \* i\);\n.*> stl_vector.h:\d+)",
           R"(operator new.*\n(.*\n)*.*append_squares)",
           R"(\[checks::gather.* at src/lib.rs:16:\d+  loop depth 1\n    sum \^= values\[i\];)",
       })
    BOOST_TEST(std::regex_search(answers, std::regex(answer)), answer);
  BOOST_TEST(!contains(answers, "checks::total"));
  BOOST_TEST(contains(get("profiled.html"), "data-heat"));
}

BOOST_AUTO_TEST_CASE(the_kinds_of_fault_are_those_that_the_cases_give) {
  put("kinds", R"(
    echo 'int main;' >a.h
    for file in $ROOT/tests/bril/check/*; do grep -v '^;; ' $file >$(basename $file); done
    printf '{"a":%01001d' 0 | tr 0 [ >deep.json
    graph check --json a.h $ROOT/tests/llvm/*/*.ll *.bril *.json *.ts
    graph check --json --llvm 14 $ROOT/tests/llvm/check/fail_llvm_14.ll
    graph convert --json odd_names.json
    graph convert --positions guard.bril | graph convert --json -
    graph insert --json --before ret --code 'ok: bool = id no;' guard.bril
    graph insert --json --before const --code '.l:' every_extension.bril
    echo '@main { commit; }' | graph run --json -)");
  BOOST_TEST(
      run(R"(bash kinds 2>&1 | grep -o '"kind":"[^"]*' | cut -d'"' -f4 | sort -u)").out ==
      output_of("grep '^| `' $ROOT/docs/faults.md | cut -d'|' -f2 | grep -o '[a-z-]*' | sort -u"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
