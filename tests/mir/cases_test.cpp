// Runs each file of tests/mir/cases, whose last lines hold its graphs and its faults.
#include <boost/test/data/test_case.hpp>
#include <regex>

#include "helpers.h"
#include "mir/read.h"

namespace graph::test {
namespace {

std::filesystem::path machine_cases() { return "tests/mir/cases"; }

std::string describe_machine_code(const std::string& text, Parts parts = {Part::edges}) {
  const Source source("case.mir", text);
  const Reading reading = mir::read(source, parts);
  return describe(reading.module, reading.diagnostics);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(mir_cases)

BOOST_DATA_TEST_CASE(gives_the_expected_graphs_and_errors, files_under(machine_cases()), name) {
  const std::string actual = describe_machine_code(read_case(machine_cases() / name));
  check_expectations(machine_cases() / name, actual);
  BOOST_TEST(contains(actual, ": error: ") == name.starts_with("fail_"));
}

BOOST_DATA_TEST_CASE(reads_the_same_however_it_was_saved, files_under(machine_cases()), name) {
  const std::string text = read_case(machine_cases() / name);
  const std::string clean = describe_machine_code(text);
  for (const char* line_end : {"\r\n", "\r"})
    BOOST_TEST(describe_machine_code(std::regex_replace(text, std::regex("\n"), line_end)) ==
               clean);
  BOOST_TEST(describe_machine_code(text.substr(0, text.size() - 1)) == clean);
  BOOST_TEST(describe_machine_code(text, all_parts) == clean);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
