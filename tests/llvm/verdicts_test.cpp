// Each line of verdicts.txt is a small module, with the releases of LLVM that accept it.
#include <boost/test/data/test_case.hpp>
#include <regex>

#include "llvm/read.h"
#include "sandbox.h"

namespace graph::test {
namespace {

constexpr unsigned first_release = 14;
constexpr unsigned last_release = 22;

struct Verdict {
  unsigned first = 0;  // both are 0 if no release accepts the module
  unsigned last = 0;
  std::string line;
  std::string module;

  [[nodiscard]] bool is_accepted_by(unsigned release) const {
    return first <= release && release <= last;
  }
};

/// What follows a `|` is the start of a function's body.
std::string module_of(const std::string& code) {
  const std::size_t bar = code.find('|');
  if (bar == std::string::npos) return code + "\n";
  const bool is_opaque = std::regex_search(code, std::regex("\\bptr\\b"));
  return fmt::format(
      "{}\n%S = type {{ i32, double }}\n%O = type opaque\n"
      "define void @f(i1 %c, i8 %b, i32 %i, i64 %l, float %f, double %d, {} %p, {} %q, "
      "<2 x i32> %v, <2 x float> %w, %S %s) {{\nentry:\n{}\nret void\n}}\n",
      code.substr(0, bar), is_opaque ? "ptr" : "i32*", is_opaque ? "ptr" : "i8*",
      code.substr(bar + 1));
}

std::vector<Verdict> read_verdicts() {
  const std::regex row("(?:none|(\\d+)-(\\d+)) +(.*)");
  std::vector<Verdict> verdicts;
  for (const std::string& line : lines_of(read_file("tests/llvm/verdicts.txt"))) {
    if (line.empty() || line.starts_with('#')) continue;
    std::smatch match;
    BOOST_TEST_REQUIRE(std::regex_match(line, match, row), line);
    const auto number = [&](std::size_t group) {
      return match[group].matched ? static_cast<unsigned>(std::stoul(match[group])) : 0;
    };
    verdicts.push_back({number(1), number(2), line, module_of(match[3])});
  }
  return verdicts;
}

/// Release 0 stands for no `--llvm`.
bool graph_accepts(const std::string& text, unsigned release) {
  const Source source("test.ll", text);
  Reading reading = llvm::read(source, {Part::verification}, 1, {}, release);
  for (const Function& function : reading.module.functions)
    static_cast<void>(analyse_flow(reading.module, function, reading.diagnostics));
  return !reading.diagnostics.has_errors() && !reading.violations.has_errors();
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(verdicts, Sandbox)

BOOST_DATA_TEST_CASE(are_those_of_the_named_release,
                     boost::unit_test::data::xrange(first_release, last_release + 1), release) {
  for (const Verdict& verdict : read_verdicts())
    BOOST_TEST(graph_accepts(verdict.module, release) == verdict.is_accepted_by(release),
               verdict.line);
}

BOOST_AUTO_TEST_CASE(with_no_release_named_nothing_is_rejected_that_one_accepts) {
  for (const Verdict& verdict : read_verdicts())
    if (verdict.last != 0) BOOST_TEST(graph_accepts(verdict.module, 0), verdict.line);
}

BOOST_AUTO_TEST_CASE(the_table_agrees_with_the_installed_llvm) {
  const std::string version = output_of("llvm-as --version");
  const auto release =
      static_cast<unsigned>(std::stoul(version.substr(version.find("version ") + 8)));
  BOOST_TEST_REQUIRE(release >= first_release);
  for (const Verdict& verdict : read_verdicts()) {
    put("a.ll", verdict.module);
    const bool accepts = run("llvm-as a.ll -o /dev/null").status == 0;
    // The table cannot speak for a later release, which may differ on a few rows.
    if (release <= last_release)
      BOOST_TEST(accepts == verdict.is_accepted_by(release), verdict.line);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
