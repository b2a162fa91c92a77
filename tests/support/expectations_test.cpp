// The helper that compares, or rewrites, the expectations of a case file.
#include <cstdlib>

#include "sandbox.h"

namespace graph::test {

struct Expectations : Sandbox {
  /// The case file after a check with UPDATE set to `value`. A rewrite would end its last line.
  [[nodiscard]] std::string file_after_update(const std::string& value) const {
    put("case", "code\n;; result");
    const char* const outer = std::getenv("UPDATE");
    const std::string restored = outer != nullptr ? outer : "";
    setenv("UPDATE", value.c_str(), 1);
    check_expectations(output_of("printf %s $PWD/case"), "result\n");
    setenv("UPDATE", restored.c_str(), 1);
    return get("case");
  }
};

BOOST_FIXTURE_TEST_SUITE(expectations, Expectations)

BOOST_AUTO_TEST_CASE(only_update_1_rewrites_them) {
  BOOST_TEST(file_after_update("1") == "code\n;; result\n");
  for (const std::string value : {"0", "", "no"})
    BOOST_TEST(file_after_update(value) == "code\n;; result", value);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
