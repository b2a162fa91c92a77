// The manual's examples are run, so that they stay true.
#include "sandbox.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(docs, Sandbox)

BOOST_AUTO_TEST_CASE(console_examples_print_what_they_show) {
  constexpr std::string_view opener = "```console\n$ ";
  const std::string page = read_file("docs/questions.md");
  BOOST_TEST(occurrences(page, std::string(opener)) >= 6U);
  for (auto at = page.find(opener); at != std::string::npos; at = page.find(opener, at)) {
    const std::size_t command = at + opener.size();
    const std::size_t output = page.find('\n', command) + 1;
    at = page.find("```", output);
    BOOST_TEST(output_of("cd $ROOT; " + page.substr(command, output - command)) ==
               page.substr(output, at - output));
  }
}

BOOST_AUTO_TEST_CASE(the_kinds_of_fault_are_those_that_the_cases_give) {
  const Outcome given =
      run(R"(echo 'int main;' >a.c; graph check --json a.c $ROOT/tests/llvm/*/*.ll |
                               grep -o '"kind":"[^"]*' | cut -d'"' -f4 | sort -u)");
  BOOST_TEST(
      given.out ==
      output_of("grep '^| `' $ROOT/docs/faults.md | cut -d'|' -f2 | grep -o '[a-z-]*' | sort"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
