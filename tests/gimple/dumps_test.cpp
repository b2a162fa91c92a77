#include "gimple/read.h"
#include "sandbox.h"

namespace graph::test {
namespace {

std::string summary_of_dump(const std::string& text) {
  const Source source("x.gimple", text);
  return describe(gimple::read(source, Depth::flow, Need::edges).module, {});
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

BOOST_AUTO_TEST_CASE(a_function_in_doubt_is_withheld_and_the_flag_is_named) {
  output_of("gcc -S -fdump-tree-optimized $ROOT/tests/gimple/jumps.c");
  const Outcome outcome = run("graph -d out jumps.c.*t.optimized");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(files("out") == (Strings{"assembly.dot", "cases.dot", "copies.dot", "key.dot",
                                      "one_label_twice.dot", "well_known.dot"}));
  BOOST_TEST(occurrences(outcome.err, "make it with -fdump-tree-optimized-blocks-details") == 4U);
  BOOST_TEST(contains(outcome.err,
                      "the graph of 'stops' is not known, since the dump does not say "
                      "whether this call returns"));
  output_of("graph -f cases jumps.c.*t.optimized");
  for (const std::string command : {"count", "find call", "vars", "calls"})
    output_of("graph " + command + " jumps.c.*t.optimized");
}

BOOST_AUTO_TEST_CASE(does_not_guess) {
  put("a.c",
      "void quit(void); _Noreturn void die(void) { quit(); } int f(int x) { if (x) die(); return "
      "1; }");
  expect_refusal("gcc -w -c -fdump-tree-ssa=a.gimple a.c; graph a.gimple", 1, "the graph of 'f'");
  for (const std::string code : {"namespace std { void __throw_maybe(); } void f(int x) { if (x) "
                                 "std::__throw_maybe(); g = 1; }",
                                 "void stop(int); [[noreturn]] void stop(long); void f(int x) { "
                                 "stop(1); if (x) stop(1L); g = 2; }",
                                 "void work(); struct U { ~U() { for (;;) g++; } }; void f() { U "
                                 "u; work(); } void h() { work(); g = 1; }"}) {
    put("a.cc", "int g; " + code);
    expect_refusal("g++ -O2 -c -fdump-tree-optimized=a.gimple a.cc; graph a.gimple", 1,
                   "the graph of 'f'");
  }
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

BOOST_AUTO_TEST_CASE(a_cut_dump_gives_whole_graphs_only) {
  output_of("gcc -S -fdump-tree-cfg-lineno=a.gimple $ROOT/tests/gimple/jumps.c");
  const std::string text = get("a.gimple");
  const std::string whole = summary_of_dump(text);
  for (std::size_t size = 0; size < text.size(); size += 7) {
    const Source source("cut", text.substr(0, size));
    const Reading reading = gimple::read(source, Depth::operands, Need::edges);
    const Strings lines = lines_of(describe(reading.module, {}));
    for (const FunctionId id : reading.module.functions.ids())
      if (!reading.module.functions[id].is_withheld)
        BOOST_REQUIRE(contains(whole, lines[index_of(id)] + "\n"));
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

BOOST_AUTO_TEST_CASE(overloads_stay_apart) {
  put("a.cc",
      "struct S { virtual int v(); }; int h(int) { return 1; } int h(double) { return 2; } int "
      "h(S*);\n"
      "int k(long) { return 3; } int k(char) { return 4; }\n"
      "int h(long); int f(S* s, long l) { return h(1) + h(1.5) + h(s) + h(l) + s->v() + k(5L); }");
  output_of("g++ -c -fdump-tree-cfg=a.gimple -fdump-tree-ssa-asmname=b.gimple a.cc");
  output_of("graph -d out a.gimple");
  BOOST_TEST(files("out") ==
             (Strings{"_Z1fP1Sl.dot", "_Z1hd.dot", "_Z1hi.dot", "_Z1kc.dot", "_Z1kl.dot"}));
  const auto calls_in = [&](const std::string& file) {
    return run("graph calls --table --no-header -f f " + file +
               " | awk '{ print $2, $3 }' | xargs");
  };
  const Outcome plain = calls_in("a.gimple");
  BOOST_TEST(plain.out == "_Z1hi defined _Z1hd defined h external - indirect k external\n");
  BOOST_TEST(contains(plain.err, "(1 such call in all)"));
  BOOST_TEST(
      calls_in("b.gimple").out ==
      "_Z1hi defined _Z1hd defined _Z1hP1S external _Z1hl external - indirect _Z1kl defined\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
