// Loads the real plugin into the real gcc and g++.
#include <boost/test/data/test_case.hpp>

#include "sandbox.h"

namespace graph::test {
namespace {

std::string with_plugin(const std::string& compiler, const std::string& argument = "") {
  return compiler + " -fplugin=$ROOT/build/dump_vars.so " +
         (argument.empty() ? "" : "-fplugin-arg-dump_vars-" + argument + " ");
}

}  // namespace

struct WithExample : Sandbox {
  WithExample() { put("test.c", read_file("examples/gcc/test.c")); }

  /// The plugin describes its GCC in text, so a copy with other text stands for another GCC's.
  void copy_plugin_with(const std::string& pattern, const std::string& replacement) const {
    output_of(fmt::format(R"(version=$(gcc -dumpfullversion); plugin=$ROOT/build/dump_vars.so
                             LC_ALL=C sed "s|{}|{}|" $plugin >dump_vars.so; ! cmp -s $plugin dump_vars.so)",
                          pattern, replacement));
  }
};

BOOST_FIXTURE_TEST_SUITE(plugin, WithExample)

BOOST_DATA_TEST_CASE(intra_lists_a_global_for_each_function_and_inter_once,
                     boost::unit_test::data::make({"gcc", "g++"}) *
                         boost::unit_test::data::make({"-O0", "-O2", "-Og", "-Os", "-O2 -flto"}),
                     program, level) {
  const std::string compiler = fmt::format("{} {}", program, level);
  const std::string counts = "test.c -o test && cut -f2 test.c.dump-vars | sort | uniq -c | xargs";
  BOOST_TEST(output_of(with_plugin(compiler, "mode=intra") + counts) ==
             "3 calls 1 i 3 limit 1 result 1 sum 1 total 1 x\n");
  output_of(with_plugin(compiler) + "test.c -o test && ./test");
  BOOST_TEST(get("test.c.dump-vars") ==
             "global\tcalls\tint\t-\ttest.c:1:5\n"
             "global\tlimit\tint\t-\ttest.c:2:12\n"
             "parameter\tx\tint\tsquare\ttest.c:4:16\n"
             "local\tresult\tint\tsquare\ttest.c:5:7\n"
             "local\tsum\tint\tsum_of_squares\ttest.c:11:7\n"
             "local\ti\tint\tsum_of_squares\ttest.c:12:12\n"
             "local\ttotal\tint\tmain\ttest.c:17:7\n");
}

BOOST_DATA_TEST_CASE(lists_only_what_the_user_wrote,
                     boost::unit_test::data::make({"-O0", "-O2", "-O2 -flto"}), level) {
  put("a.cc", R"(#include <string>
#include <vector>
namespace n { std::vector<std::string> words; }
extern int far;
struct Base { int b; };
struct S : virtual Base { S(int arg) { b = arg; } virtual ~S() { int last = b; far = last; } };
int f() {
  static int calls;
  S s(calls++);
  for (const std::string& word : n::words) far += word.size();
  return [&](int step) { return s.b + step; }(1);
}
)");
  const std::string compiler = fmt::format("g++ {}", level);
  BOOST_TEST(output_of(with_plugin(compiler) + "-c a.cc && cut -f1-4 a.cc.dump-vars") ==
             "global\tn::words\tstd::vector<std::__cxx11::basic_string<char> >\t-\n"
             "extern\tfar\tint\t-\n"
             "parameter\targ\tint\tS::S\n"
             "local\tlast\tint\tS::~S\n"
             "static-local\tcalls\tint\tf\n"
             "local\ts\tS\tf\n"
             "local\tword\tconst std::string&\tf\n"
             "parameter\tstep\tint\tf()::<lambda(int)>::operator()\n");
  BOOST_TEST(output_of(with_plugin(compiler, "mode=intra") +
                       "-c a.cc && cut -f2 a.cc.dump-vars | sort | uniq -c | xargs") ==
             "1 arg 1 calls 4 far 1 last 4 n::words 1 s 1 step 1 word\n");
}

BOOST_AUTO_TEST_CASE(lists_each_local_once_however_gcc_moves_or_drops_it) {
  put("a.c",
      "int f(int n) {\n  int unused, row[n], sum = 0;\n#pragma omp parallel for reduction(+ : "
      "sum)\n"
      "  for (int i = 0; i < n; i++) sum += row[i] = i;\n  return sum;\n}\n");
  for (const std::string mode : {"mode=intra", "mode=inter"})
    BOOST_TEST(output_of(with_plugin("gcc -O2 -fopenmp", mode) +
                         "-fplugin-arg-dump_vars-file=- -c a.c | cut -f2-4 | xargs") ==
               "n int f unused int f row int[*] f sum int f i int f\n");
}

BOOST_AUTO_TEST_CASE(never_changes_the_code) {
  for (const std::string source : {"jumps.c -O0", "jumps.c -O2 -g", "words.cc -O1"}) {
    const std::string rest =
        "-S -o a.s -gno-record-gcc-switches $ROOT/tests/gimple/" + source + " && cksum <a.s";
    const std::string plain = output_of("gcc " + rest);
    for (const std::string mode : {"mode=intra", "mode=inter"})
      BOOST_TEST(output_of(with_plugin("gcc", mode) + rest) == plain);
  }
}

BOOST_AUTO_TEST_CASE(writes_beside_the_other_dumps_and_into_them) {
  output_of("mkdir out; " + with_plugin("gcc") + "-c test.c -o out/test.o -fdump-ipa-all");
  output_of("grep -x 'global.calls.*' out/test.c.dump-vars out/test.c.*i.dump-vars");
  BOOST_TEST(
      output_of(with_plugin("gcc", "mode=intra") +
                "-c test.c -fdump-tree-all && grep -c '^global.calls' test.c.*t.dump-vars") ==
      "3\n");
}

BOOST_AUTO_TEST_CASE(answers_a_wrong_call_with_a_diagnostic) {
  for (const auto& [argument, message] : std::vector<std::pair<std::string, std::string>>{
           {"mode=both", "error: dump_vars: the mode is 'intra' or 'inter', not 'both'"},
           {"mode", "the mode is"},
           {"file=", "'file' needs a name"},
           {"colour=red", "unknown argument 'colour'"},
           {"file=no/where", "cannot write 'no/where': No such file"},
           {"file=/dev/full", "cannot write '/dev/full': No space"},
           {"file=./test.c", "will not write over the source"}})
    expect_refusal(with_plugin("LC_ALL=C gcc", argument) + "-c test.c", 1, message);
  BOOST_TEST(get("test.c") == read_file("examples/gcc/test.c"));
}

BOOST_AUTO_TEST_CASE(refuses_another_release_of_gcc) {
  copy_plugin_with(R"(${version//./\\.}\x00)", R"($(echo $version | tr 0-9 1-90)\x00)");
  expect_refusal("gcc -fplugin=./dump_vars.so -c test.c", 1, "was built for another GCC");
}

BOOST_AUTO_TEST_CASE(refuses_the_same_release_for_another_target) {
  copy_plugin_with("--target=..", "--target=zz");
  expect_refusal("gcc -fplugin=./dump_vars.so -c test.c", 1, "another GCC (another build of");
}

// conda rewrites the paths in GCC's headers, but not those in the compiler.
BOOST_AUTO_TEST_CASE(accepts_its_gcc_at_another_path) {
  copy_plugin_with("--prefix=/...", "--prefix=/a b");
  BOOST_TEST(
      lines_of(output_of("gcc -fplugin=./dump_vars.so -c test.c && cat *.dump-vars")).size() == 7U);
}

BOOST_AUTO_TEST_CASE(the_example_leaves_a_file_for_each_mode) {
  const std::string shown = output_of(
      "mkdir -p examples/gcc; cp $ROOT/examples/gcc/{Makefile,test.c} examples/gcc; ln -s "
      "$ROOT/build .\n"
      "env -u MAKEFLAGS -u MAKELEVEL make -s -C examples/gcc -o ../../build/dump_vars.so test");
  BOOST_TEST(contains(read_file("docs/gcc-plugin.md"), "```\n" + shown + "```"));
  BOOST_TEST(lines_of(get("examples/gcc/intra/dump-vars")).size() == 11U);
  BOOST_TEST(lines_of(get("examples/gcc/inter/dump-vars")).size() == 7U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
