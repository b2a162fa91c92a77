// The part of the lint that checks which folders of src/ include which.
#include "sandbox.h"

namespace graph::test {

struct Layers : Sandbox {
  /// Checks a tree in which one file includes one header.
  [[nodiscard]] Outcome check(const std::string& file, const std::string& header) const {
    output_of("rm -rf src; mkdir -p src $(dirname " + file + "); : >lexer.l >parser.yy");
    put(file, "#include \"" + header + "\"\n");
    return run("$ROOT/tools/check-layers");
  }
};

BOOST_FIXTURE_TEST_SUITE(layers, Layers)

BOOST_AUTO_TEST_CASE(a_folder_may_include_itself_and_what_is_below_it) {
  BOOST_TEST(check("src/cli/commands/a.cpp", "driver/read.h").status == 0);
  BOOST_TEST(check("src/bril/text/a.h", "bril/program.h").status == 0);
  BOOST_TEST(check("parser.yy", "llvm/syntax/builder.h").status == 0);
}

BOOST_AUTO_TEST_CASE(any_other_include_is_named) {
  for (const auto& [file, header] : {std::pair{"src/driver/a.h", "cli/console.h"},
                                     {"src/bril/text/lexer.l", "llvm/read.h"},
                                     {"parser.yy", "gimple/read.h"},
                                     {"src/gcc_plugin/a.cpp", "support/text.h"},
                                     {"src/ast/a.cpp", "../cli/console.h"},
                                     {"src/unlisted/a.cpp", "support/text.h"}}) {
    const Outcome outcome = check(file, header);
    BOOST_TEST(outcome.status == 1, file);
    BOOST_TEST(outcome.err.starts_with(std::string(file) + ":1: error: "), outcome.err);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
