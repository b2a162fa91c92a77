// What a dump neither proves nor rules out is drawn, and shown as doubtful.
#include <boost/test/data/test_case.hpp>

#include "sandbox.h"

namespace graph::test {

struct WithDumps : Sandbox {
  /// Compiles `code` to the dump a.gimple.
  void dump(const std::string& name, const std::string& code, const std::string& flags) const {
    put(name, code);
    output_of("gcc -w -S " + flags + "=a.gimple " + name);
  }

  [[nodiscard]] std::string rows(const std::string& command) const {
    return output_of("graph " + command + " --no-header a.gimple | tr -s ' '");
  }

  [[nodiscard]] std::string kinds_in(const std::string& function) const {
    return output_of("graph -T json -o - -f " + function +
                     R"( a.gimple | grep -o '"kind":"[^"]*' | cut -d'"' -f4 | xargs)");
  }

  const std::string own_exit = "void exit(int), g(void); void f(int x) { if (x) exit(2); g(); }";
  const std::string destructor = "struct D { ~D(); }; void t(); void f() { D d; t(); t(); }";
};

BOOST_FIXTURE_TEST_SUITE(gimple_doubts, WithDumps)

BOOST_AUTO_TEST_CASE(a_call_that_may_return_has_a_doubtful_edge) {
  dump("a.c", own_exit, "-ffreestanding -fdump-tree-optimized");
  BOOST_TEST(kinds_in("f") == "true false doubtful\n");
  dump("a.c",
       "_Noreturn void fail(int); void g(void); void a(void) { fail(1); }\n"
       "void f(int x) { if (x) ((void (*)(int))fail)(2); g(); }",
       "-fdump-tree-optimized");
  BOOST_TEST(kinds_in("f") == "true false doubtful\n");
}

BOOST_AUTO_TEST_CASE(an_edge_that_the_dump_proves_is_certain) {
  dump("a.c",
       "void g(void); int more(void); int phi(int x) { int y = 1; if (x) { y = more(); g(); } "
       "return y; }\n"
       "void needed(void) { g(); again: g(); if (more()) goto again; }\n"
       "void trap(int x) { if (x) __builtin_trap(); g(); }",
       "-fdump-tree-optimized");
  BOOST_TEST(kinds_in("phi") == "true false fall-through fall-through\n");
  BOOST_TEST(kinds_in("needed") == "fall-through true false plain\n");
  BOOST_TEST(kinds_in("trap") == "true false\n");
  BOOST_TEST(run("graph -q a.gimple").err == "");
}

BOOST_AUTO_TEST_CASE(every_function_is_drawn_and_one_note_names_the_flag) {
  output_of("gcc -S -fdump-tree-optimized $ROOT/tests/gimple/jumps.c");
  const Outcome outcome = run("graph -q -d out jumps.c.*t.optimized");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(files("out").size() == occurrences(output_of("cat *.optimized"), ";; Function"));
  BOOST_TEST(lines_of(outcome.err).size() == 1U);
  BOOST_TEST(contains(outcome.err,
                      "note: the dump leaves some edges in doubt; to settle that, make it with "
                      "-fdump-tree-optimized-blocks-details"));
  for (const std::string command : {"-q -f key", "count", "find call", "vars", "calls -q", "check"})
    BOOST_TEST(run("graph " + command + " jumps.c.*t.optimized").err == "");
}

BOOST_AUTO_TEST_CASE(doubt_shows_in_every_format) {
  dump("a.c", own_exit, "-ffreestanding -fdump-tree-optimized");
  for (const std::string labels : {"full", "none"}) {
    const auto drawn = [&](const std::string& format) {
      return output_of("graph -o - a.gimple --labels " + labels + " -T " + format);
    };
    BOOST_TEST(contains(drawn("dot"), "Node1 -> Node2 [label=0,color=darkgoldenrod"));
    BOOST_TEST(contains(drawn("mermaid"), "stroke:darkgoldenrod"));
    BOOST_TEST(contains(drawn("svg"), "<g class=\"doubtful\">"));
    BOOST_TEST(contains(drawn("html"), "\"look\":\"doubtful\""));
  }
  BOOST_TEST(rows("list") == "f 3 3? 4 0? 2?\n");
  BOOST_TEST(rows("dom --table") == "f 2 -? yes\nf 3 2? yes\nf 4 2? yes\n");
  BOOST_TEST(contains(output_of("graph list --json a.gimple"), R"("edges":3,)"));
  BOOST_TEST(contains(output_of("graph list --json a.gimple"), R"("doubtful":true)"));
}

BOOST_AUTO_TEST_CASE(a_handler_says_that_its_sources_are_unknown) {
  dump("a.cc", destructor, "-O2 -fdump-tree-optimized");
  BOOST_TEST(kinds_in("f") == "fall-through fall-through\n");
  for (const std::string format : {"dot", "svg", "html", "dot --labels none"})
    BOOST_TEST(contains(output_of("graph -o - a.gimple -T " + format), "(sources unknown)"));
  const std::string json = output_of("graph -T json -o - a.gimple");
  BOOST_TEST(occurrences(json, R"("reachable":true,"unknown_sources":true)") == 1U);
  BOOST_TEST(!contains(json, R"("reachable":false)"));
  BOOST_TEST(run("graph check a.gimple").err == "");

  dump("a.cc", destructor, "-O2 -fdump-tree-optimized-blocks-details");
  BOOST_TEST(kinds_in("f") == "fall-through unwind fall-through unwind\n");
}

BOOST_AUTO_TEST_CASE(a_callee_may_be_another_overload) {
  const std::string code =
      "int h(int) { return 1; } int h(double) { return 2; } int h(long), h(void*);\n"
      "int none() { return 3; } int f(long l) { return h(1) + h(1.5) + h(&l) + h(2L) + none(); }";
  dump("a.cc", code, "-fdump-tree-cfg");
  BOOST_TEST(rows("calls --table -f f") ==
             "_Z1fl _Z1hi defined 2? no\n_Z1fl _Z1hd defined 1? no\n_Z1fl h external 1 no\n"
             "_Z1fl _Z4nonev defined 1 no\n");
  BOOST_TEST(contains(run("graph calls a.gimple").err, "make it with -fdump-tree-ssa-asmname"));
  BOOST_TEST(occurrences(get("a.calls.dot"), "label=\"doubtful\"") == 2U);

  dump("a.cc", code, "-fdump-tree-ssa-asmname");
  BOOST_TEST(rows("calls --table -f f") ==
             "_Z1fl _Z1hi defined 1 no\n_Z1fl _Z1hd defined 1 no\n_Z1fl _Z1hPv external 1 no\n"
             "_Z1fl _Z1hl external 1 no\n_Z1fl _Z4nonev defined 1 no\n");
}

BOOST_AUTO_TEST_CASE(recursion_through_a_doubtful_callee_is_doubtful) {
  dump("a.cc", "void f(long); void f(int) { f(1L); }", "-fdump-tree-cfg");
  BOOST_TEST(rows("calls --table") == "_Z1fi _Z1fi defined 1? yes?\n");
  dump("a.c", "void f(int x) { f(1); }", "-fdump-tree-cfg");
  BOOST_TEST(rows("calls --table") == "f f defined 1 yes\n");
}

BOOST_DATA_TEST_CASE(a_local_may_hide_a_global, (Strings{"cfg", "ssa"}), pass) {
  const std::string code = "int x; int f(void) { int r = x; { int x = 3; r += x; } return r; }";
  dump("a.c", code, "-fdump-tree-" + pass);
  BOOST_TEST(rows("vars") == "x global? - -\nx local f int\nr local f int\n");
  BOOST_TEST(contains(rows("vars --scope function"),
                      "x local f read,write? int\nr local f read,write int\n"));
  BOOST_TEST(contains(run("graph vars a.gimple").err, "add -uid to its -fdump flag"));

  dump("a.c", code, "-fdump-tree-" + pass + "-uid");
  BOOST_TEST(rows("vars --scope function") ==
             "x global f read -\nx local f read,write int\nr local f read,write int\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
