// Runs `graph diff` on each file of tests/diff/cases. A case holds both versions: a line that
// starts with `-` is only in the old one, and a line with `+` only in the new one. A line that
// starts with `$` gives options, and the last lines hold the expected output.
#include <boost/test/data/test_case.hpp>

#include "sandbox.h"

namespace graph::test {

struct DiffCase {
  explicit DiffCase(const std::string& text) {
    for (const std::string& line : lines_of(text)) {
      const bool is_signed = line.starts_with('-') || line.starts_with('+');
      const std::string code = line.substr(is_signed ? 1 : 0) + "\n";
      if (line.starts_with('$') && line[1] == ' ') {
        options = line.substr(2);
        continue;
      }
      if (!line.starts_with('+')) before += code;
      if (!line.starts_with('-')) after += code;
    }
  }

  std::string before;
  std::string after;
  std::string options;
};

BOOST_FIXTURE_TEST_SUITE(diff_cases, Sandbox)

BOOST_DATA_TEST_CASE(gives_the_expected_difference, files_under("tests/diff/cases"), name) {
  const DiffCase versions(read_case("tests/diff/cases/" + name));
  const std::string extension = name.substr(name.rfind('.'));
  put("a" + extension, versions.before);
  put("b" + extension, versions.after);
  const auto diff = [&](const char* first, const char* second, const char* more) {
    return run(fmt::format("graph diff {} {} {}{} {}{}", versions.options, more, first, extension,
                           second, extension));
  };
  const int status = name.starts_with("same_") ? 0 : 1;
  const Outcome outcome = diff("a", "b", "");
  check_expectations("tests/diff/cases/" + name, outcome.out);
  BOOST_TEST(outcome.status == status, outcome.err);
  BOOST_TEST(diff("b", "a", "").status == status);
  BOOST_TEST(diff("a", "a", "").status == 0);
  if (!contains(versions.options, "--json") && !contains(versions.options, "--stat"))
    BOOST_TEST(diff("a", "b", "-o page.html").status == status);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
