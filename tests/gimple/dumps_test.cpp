#include "gimple/read.h"
#include "sandbox.h"

namespace graph::test {
namespace {

std::string summary_of_dump(const std::string& text) {
  const Source source("x.gimple", text);
  return describe(gimple::read(source, {Part::edges}).module, {});
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(gimple_dumps, Sandbox)

BOOST_AUTO_TEST_CASE(the_entry_is_first_and_so_is_the_true_edge) {
  put("a.gimple", R"(
;; Function f (_Z1fi, funcdef_no=0, decl_uid=1, cgraph_uid=1, symbol_order=0)
void f (int x)
{
;;   basic block 3, loop depth 0
;;    pred:       2 (FALSE_VALUE)
  g ();
;;    succ:       5 (EH)
;;                6 (ABNORMAL)
;;                4 (FALLTHRU)
;;   basic block 4, loop depth 0
  return;
;;    succ:       EXIT
;;   basic block 2, loop depth 0
;;    pred:       ENTRY (FALLTHRU)
  if (x_1(D) != 0)
    goto <bb 4>; [INV]
  else
    goto <bb 3>; [INV]
;;    succ:       3 (FALSE_VALUE)
;;                4 (TRUE_VALUE)
;;   basic block 5, loop depth 0
;;    succ:
;;   basic block 6, loop depth 0
;;    succ:
}
)");
  BOOST_TEST(output_of("graph -T json -o - a.gimple | grep -oE '\"(name|kind)\":\"[^\"]*' | cut "
                       "-d'\"' -f4 | xargs") ==
             "2 3 4 5 6 true false fall-through unwind abnormal\n");
  BOOST_TEST(output_of("graph dom --table --no-header a.gimple | tr -s ' ' | head -n 2") ==
             "_Z1fi 2 - yes\n_Z1fi 3 2 yes\n");
}

BOOST_AUTO_TEST_CASE(merged_cases_are_one_edge) {
  output_of("gcc -S -fdump-tree-cfg $ROOT/tests/gimple/jumps.c");
  BOOST_TEST(
      output_of(
          "graph -f cases -T json -o - jumps.c.*t.cfg | grep -oE '\"(default|value\":\"[^\"]*)'") ==
      "\"default\n\"value\":\"1 ... 2\n\"value\":\"7, 100\n\"value\":\"9\n\"value\":\"50\n");
}

BOOST_AUTO_TEST_CASE(reads_names_and_strings_that_look_like_its_own_syntax) {
  put("a.c",
      "int puts(const char*), step_1(int), x_2, ord;\n"
      "int f(int step, int x) { puts(\"struct  {\"); x_2 = ord; puts(\"};\"); return step_1(step); "
      "}");
  output_of("gcc -c -fdump-tree-cfg=a.gimple a.c");
  BOOST_TEST(output_of("graph calls --table --no-header a.gimple | xargs") ==
             "f puts external 2 no f step_1 external 1 no\n");
  BOOST_TEST(output_of("graph vars --no-header a.gimple | cut -d' ' -f1 | xargs") ==
             "ord x_2 step x\n");
  expect_refusal("sed 's/^  puts/  [1:2] puts/' a.gimple | graph -", 1,
                 "this line is out of place");
  expect_refusal("sed 's/  /\u00A0 /' a.gimple | graph -", 1, "no-break space");
  expect_refusal("sed 's/^int f/int\u00A0f/' a.gimple | graph -", 1, "has a no-break space");
}

BOOST_AUTO_TEST_CASE(refuses_dumps_that_hold_no_graph) {
  put("a.c", "int f(int x) { return x ? 1 : 2; }");
  for (const auto& [flag, message] : std::vector<std::pair<std::string, std::string>>{
           {"tree-gimple", "before GCC builds the CFG; use -fdump-tree-cfg"},
           {"tree-lower", "before GCC builds the CFG"},
           {"tree-original", "before GCC builds the CFG"},
           {"tree-cfg-raw", "the form of -raw"},
           {"tree-ssa-gimple", "the syntax of -gimple"},
           {"rtl-final", "holds no function in GIMPLE"}})
    expect_refusal("gcc -c -fdump-" + flag + "=a.gimple a.c; graph a.gimple", 1, message);
  BOOST_TEST(files() == (Strings{"a.c", "a.gimple", "a.o"}));
}

BOOST_AUTO_TEST_CASE(a_cut_dump_is_a_fault_in_its_last_function_only) {
  output_of("gcc -S -fdump-tree-cfg-lineno=a.gimple $ROOT/tests/gimple/jumps.c");
  const std::string text = get("a.gimple");
  const std::string whole = summary_of_dump(text);
  for (std::size_t size = 0; size < text.size(); size += 7) {
    const Source source("cut", text.substr(0, size));
    const Reading reading = gimple::read(source, {Part::edges, Part::operands});
    const Strings lines = lines_of(describe(reading.module, {}));
    const std::size_t cut = reading.diagnostics.has_errors() ? 1 : 0;
    for (std::size_t i = 0; i + cut < reading.module.functions.size(); ++i)
      BOOST_REQUIRE(contains(whole, lines[i] + "\n"));
  }
  expect_refusal("head -n 20 a.gimple | graph -", 1, "the dump stops inside 'stops'");
  for (const std::string save :
       {R"(sed 's/$/\r/')", R"(tr '\n' '\r')", "sed 's/$/   /'", "sed 's/ *$//'"})
    BOOST_TEST(summary_of_dump(output_of(save + " <a.gimple")) == whole);
}

BOOST_AUTO_TEST_CASE(vars_gives_the_locals_and_the_globals_that_are_mentioned) {
  put("a.c",
      "int read_only, written, pointed, unused; struct { int field[2]; } whole; int "
      "(*hook)(void);\n"
      "int callback(void); void take(void*, int (*)(void), const char*);\n"
      "int f(int n, int* p) { static int kept; int x_1[2]; x_1[n] = read_only;\n"
      "  whole.field[n] = kept++; written = *p; hook = callback;\n"
      "  take(&pointed, callback, \"unused = 1\"); take(x_1, 0, __func__); return n; }");
  for (const std::string dump : {"cfg", "ssa-lineno-uid"})
    BOOST_TEST(
        output_of("gcc -c -fdump-tree-" + dump +
                  "=a.gimple a.c; graph vars --scope function --no-header a.gimple | tr -s ' '") ==
        "read_only global f read -\nwhole global f write -\nwritten global f write -\n"
        "hook global f write -\npointed global f address -\nn local f read int\n"
        "p local f read int *\nx_1 local f write,address int[2]\nkept local f read,write int\n");
}

BOOST_AUTO_TEST_CASE(a_function_needs_no_header) {
  put("a.cc",
      "int g; template <class A, int n> int pick(A a) { return a ? n : g; }\n"
      "struct S { int operator()(int); }; int S::operator()(int x) { return pick<long, 2>(x); }");
  output_of("g++ -c -fdump-ipa-visibility -fdump-tree-cfg=a.gimple a.cc");
  const std::string names = "graph list --json $1 | cut -d'\"' -f8 | sort";
  for (const std::string file : {"a.cc.*i.visibility", "- <a.cc.*i.visibility"})
    BOOST_TEST(output_of("names() { " + names + "; }; cat a.cc.*i.visibility >a.txt; names " +
                         (file[0] == '-' ? "- <a.txt" : file)) ==
               "S::operator()\npick<long int, 2>\n");
  BOOST_TEST(output_of("grep -v '^;;' a.gimple >pasted.c; graph count pasted.c") ==
             output_of("graph count a.gimple"));
}

BOOST_AUTO_TEST_CASE(a_pasted_function_is_read_or_its_indent_is_named) {
  put("a.c", "int f(int x) { return x ? 1 : 2; }");
  output_of("gcc -c -fdump-tree-optimized=a.gimple a.c; sed -n '/^int f/,$p' a.gimple >a.txt");
  for (const std::string paste : {"sed '1!s/^/    /'", "sed 's/^  /\\t/'", "{ seq 20000; cat; }"})
    BOOST_TEST(output_of(paste + " <a.txt | graph -") == output_of("graph -o - a.gimple"));
  expect_refusal("sed 's/^/    /' a.txt | cat a.txt - | graph -", 1, "this function is indented");
}

BOOST_AUTO_TEST_CASE(a_local_does_not_hide_a_callee_of_its_name) {
  put("a.c",
      "typedef long T; T now(void); T f(int c) { T r = now(); if (c) { T now = r + 1; r = now * 2; "
      "} return r; }");
  for (const std::string dump : {"ssa", "cfg-uid"})
    BOOST_TEST(output_of("gcc -c -fdump-tree-" + dump +
                         "=a.gimple a.c; graph calls --table --no-header a.gimple | xargs") ==
               "f now external 1 no\n");
}

BOOST_AUTO_TEST_CASE(before_gcc_8_a_label_starts_a_block) {
  put("a.gimple", R"(f (int x)
{
  <bb 2> [100.00%]:
  switch (x_2(D)) <default: <L6> [50.00%], case 1: <L0> [25.00%], case 7: <L2> [25.00%]>

<L0> [25.00%]:
  use (1);
  goto <bb 5> (<L6>); [100.00%]

<L2> [25.00%]:
  x_3 = 2;

<L6> [100.00%]:
  return;

}
)");
  BOOST_TEST(output_of("graph dom --post --table --no-header a.gimple | tr -s ' '") ==
             "f 2 5 yes\nf <L0> 5 yes\nf <L2> 5 yes\nf 5 - yes\n");
  BOOST_TEST(output_of("graph list --no-header a.gimple | xargs") == "f 4 5 7 0 3\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
