// A file as people really save it gives the same result as the clean one.
#include <boost/test/data/test_case.hpp>

#include "sandbox.h"

namespace graph::test {
namespace {

/// Each is a shell filter that saves a text in one way.
const Strings ways_to_save = {
    R"(sed 's/[a-z]\{4,\}/\x1b[1;38;5;12m&\x1b(B\x1b[m/; s/^/\x1b[0m/')",
    R"(sed 's/^/\x1b]8;;file:x\x1b\\\x1b[K/')",
    "sed 's/^/2026-01-15T10:23:45.1234567Z /'",
    R"(sed 's/^/build\tRun make\t2026-01-15T10:23:45.1234567Z /; s/ $//')",
    R"(awk '{ print "2026-01-15T10:23:45.123456Z 01" (NR % 2 ? "O " : "E ") $0 }')",
    R"(awk '{ printf "[%d:00:%02d] [Step 1/2] %s\n", NR % 24, NR % 60, $0 }')",
    R"(awk '{ printf "[%12.6f] %s\n", NR * 1.5, $0 }')",
    R"(awk '{ print "#8 " NR ".25 " $0 }')",
    R"(sed 's/^/\x1b[90mJan 15 10:23:45\x1b[0m  /')",
    "sed 's/^/web-1  | /'",
    "sed 's/^/# | /'",
    "sed 's/^/2026-01-15 10:23:45,123 INFO root: /'",
    R"(sed 's/^/\x1b_bk;t=1700000000\x07/')",
    "cat -n",
    R"(awk '{ print NR ": " $0 }')",
    R"(sed -e '1iYou wrote:\n> ```text' -e '$a> ```' -e 's/^/> /')",
    "sed 's/^./    &/'",
    R"(sed 's/^/\t/')",
    "sed 's/^/> /; s/ $//'",
    "sed -e '1i```' -e '$a```'",
    R"(sed -e '1iRun this:\n```sh\nmake\n```\nIt gives:\n~~~llvm' -e '$a~~~\nWhy?')",
    R"(sed -e '1i1. See:\n   ```' -e '$a\   ```' -e 's/^/   /')",
    R"({ printf '\377\376'; sed 's/$/\r/' | iconv -t UTF-16LE; })",
    R"({ printf '\376\377'; sed 's/^/10:23:45 /' | iconv -t UTF-16BE; })",
    R"(tr '\n' '\r')",
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(saved_input, Sandbox)

BOOST_DATA_TEST_CASE(every_language_reads_as_the_clean_file, ways_to_save, save) {
  output_of(
      "cp $ROOT/examples/collatz.ll $ROOT/examples/bril/divisors.ts . && "
      "graph convert divisors.ts -o a.json && graph convert a.json -o a.bril && "
      "gcc -S -fdump-tree-cfg=a.gimple $ROOT/examples/loops.c");
  for (const std::string file : {"collatz.ll", "divisors.ts", "a.json", "a.bril", "a.gimple"}) {
    BOOST_TEST_INFO_SCOPE(file);
    const std::string clean = output_of("graph -o - " + file);
    output_of(save + " <" + file + " >saved-" + file);
    BOOST_TEST(output_of("graph -o - saved-" + file) == clean);
    BOOST_TEST(output_of("graph - <saved-" + file) == clean);
  }
  BOOST_TEST(output_of("graph run saved-a.bril") == output_of("graph run a.bril"));
}

BOOST_DATA_TEST_CASE(a_log_reads_as_the_clean_one, ways_to_save, save) {
  output_of("clang -O1 -c $ROOT/examples/loops.c -mllvm -print-after-all 2>a.log");
  BOOST_TEST(output_of("cat a.log | " + save + " | graph passes -") ==
             output_of("graph passes a.log"));
}

BOOST_AUTO_TEST_CASE(text_before_a_banner_hides_no_pass) {
  output_of("clang -O1 -c $ROOT/examples/loops.c -mllvm -print-changed 2>a.log");
  const std::string clean = output_of("graph passes a.log");
  for (const std::string progress :
       {"[1/3] Building a.o", R"(   Compiling a v0.1\r)", R"(\r\x1b[K)", "   50% ",
        "clang : ", "### ", "|##  | 5/10", "^C\""})
    BOOST_TEST(output_of("sed 's@^\\*\\*\\* IR@" + progress + "&@' a.log | graph passes -") ==
               clean);
  BOOST_TEST(
      output_of(
          R"(sed '/^source_filename/a@s = constant [9 x i8] c"*** IR Dump After X on sort ***"' a.log | graph passes -)") ==
      clean);
}

BOOST_AUTO_TEST_CASE(a_fault_is_at_its_place_in_the_users_file) {
  put("a.md",
      "See:\n```llvm\n10:23:45 define void @f() {\n10:23:46   \033[1mbr\033[0m label %x\n10:23:47 "
      "}\n```\n");
  BOOST_TEST(run("graph check a.md").err ==
             "a.md:4:29: error: undefined label '%x'\n  br label %x\n           ^~\n");
  BOOST_TEST(contains(run("graph find br a.md").out, "a.md:4:16: br label %x"));
  put("a.log", "> *** IR Dump After P on f ***\n> define void @f() {\n>   br label %x\n> }\n");
  expect_refusal("graph passes --at 0 -o - a.log", 1, "a.log:3:14: error: undefined label");
  put("a.bril", "    @main {\n      nop;\n    }\n");
  BOOST_TEST(
      contains(output_of("graph convert --positions a.bril | tr -d ' \n'"), R"("col":7,"row":2)"));
}

BOOST_AUTO_TEST_CASE(colour_codes_are_found_far_into_a_file) {
  put("a.ll",
      repeat("; a comment\n", 30'000) + "define void @f() {\n  \033[31mret\033[m void\n}\n");
  BOOST_TEST(output_of("graph count --no-header a.ll") == "ret  1\n");
}

BOOST_AUTO_TEST_CASE(a_clean_file_loses_nothing) {
  put("a.ll",
      "; built 10:23:45\n@s = constant [4 x i8] c\"\033[0m\"\n@t = constant [8 x i8] "
      "c\"10:23:45\"\n"
      "/*\n```\nan example\n```\n*/\n" +
          trivial_function("f"));
  BOOST_TEST(run("graph check a.ll").err == "");
  BOOST_TEST(output_of("graph list --no-header a.ll | cut -c1") == "f\n");
  put("a.ts", "console.log(1n); /* Try:\n```ts\nconsole.log(9n);\n```\n*/\nconsole.log(2n);\n");
  BOOST_TEST(output_of("graph run a.ts") == "1\n2\n");
  put("a.bril", "# made 10:23:45\n# run 10:23:46 ok\n@main { }\n");
  output_of("graph check a.bril");
  put("c.ll", "; define void @f() {\n;   ret void\n; }\n");
  BOOST_TEST(output_of("graph list c.ll") == "");
  put("a.md", "```\nint f() {\n}\n```\n```llvm\n" + trivial_function("f") +
                  "```\nand {so}\n```text\n" + trivial_function("g") + "```\n");
  BOOST_TEST(output_of("graph list --no-header a.md | cut -c1") == "f\ng\n");
  put("b.ll", trivial_function("f") + "```\n" + trivial_function("g") + "```\n");
  BOOST_TEST(output_of("graph list --no-header b.ll | cut -c1") == "f\ng\n");
}

BOOST_AUTO_TEST_CASE(text_that_cannot_be_decoded_is_named) {
  expect_refusal("iconv -t UTF-16LE $ROOT/examples/collatz.ll | graph -", 1,
                 "UTF-16 with no byte-order mark");
  expect_refusal(R"(printf '\377\376a\0\0\334b\0' | graph -)", 1, "holds bytes that are neither");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
