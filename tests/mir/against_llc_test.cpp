// Machine IR as llc and clang print it, through every command.
#include <boost/test/data/test_case.hpp>
#include <regex>
#include <set>

#include "sandbox.h"

namespace graph::test {
namespace {

using MachineEdges = std::multiset<std::string>;

/// "function from to" for each edge that a dump's comments give, which graph does not read.
MachineEdges edges_by_predecessors(const std::string& dump) {
  static const std::regex header("# Machine code for function (.*):.*");
  static const std::regex block(R"((?:\d+B\t)?bb\.(\d+).*)");
  static const std::regex name(R"(%bb\.(\d+))");
  MachineEdges edges;
  std::string function;
  std::string target;
  for (const std::string& line : lines_of(dump)) {
    std::smatch match;
    if (line.starts_with('#') && std::regex_match(line, match, header)) function = match[1];
    if (line.ends_with(':') && std::regex_match(line, match, block)) target = match[1];
    if (!contains(line, "; predecessors:")) continue;
    for (std::sregex_iterator from(line.begin(), line.end(), name), end; from != end; ++from)
      edges.insert(fmt::format("{} {} {}", function, (*from)[1].str(), target));
  }
  return edges;
}

constexpr const char* list_edges = R"py(import json, sys
for line in sys.stdin:
    f = json.loads(line)
    for e in f["edges"]:
        names = (f["blocks"][e[end]]["name"] for end in ("source", "target"))
        print(f["function"], *names, *(["?"] if e["kind"] == "doubtful" else []))
)py";

constexpr const char* spilling_program = R"(
int next(int);
void keep(int*);
int crowded(int n) {
  int own = n, a = next(1), b = next(2), c = next(3), d = next(4), e = next(5), f = next(6), g = next(7);
  keep(&own);
  for (int i = 0; i < n; i++) a += next(a * b + c * d + e * f + g);
  return a + own;
})";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(machine_ir, Sandbox)

BOOST_DATA_TEST_CASE(the_edges_are_those_of_llc,
                     boost::unit_test::data::make({"x86_64", "aarch64", "riscv64"}), target) {
  put("edges.py", list_edges);
  put("all.cc", R"(struct Guard { ~Guard(); }; int next(int);
    int guarded(int n) { Guard g; try { return next(n); } catch (int e) { return e; } }
    int chosen(int n) { switch (n) { case 0: return next(4); case 1: return 9 + next(n); case 2: next(0);
      case 3: return next(8) * 2; case 4: __builtin_trap(); case 5: return n << next(2); } return 0; }
    extern "C" {
    #include "loops.c"
    })");
  output_of(fmt::format(
      "clang -w -O2 -g --target={}-linux-gnu -I$ROOT/examples -S -emit-llvm all.cc", target));
  for (const std::string pass : {"finalize-isel", "virtregrewriter", "block-placement"}) {
    output_of(fmt::format("llc all.ll -print-after={0} -stop-after={0} -o x.mir 2>x.txt", pass));
    const MachineEdges expected = edges_by_predecessors(get("x.txt"));
    BOOST_TEST(expected.size() > 20U);
    for (const std::string file : {"x.mir", "x.txt"}) {
      const Strings ours =
          lines_of(output_of("graph -T json -o - " + file + " | python3 edges.py"));
      BOOST_CHECK_MESSAGE(MachineEdges(ours.begin(), ours.end()) == expected, pass << " " << file);
    }
    BOOST_TEST(output_of("graph count x.mir") == output_of("graph count x.txt"));
    BOOST_TEST(output_of("graph calls --table x.mir") == output_of("graph calls --table x.txt"));
  }
  BOOST_TEST(contains(output_of("graph calls --table --demangle -f guarded x.mir"), "next(int)"));
  BOOST_TEST(contains(output_of("graph -T json -o - -f guarded x.mir"), R"("kind":"unwind")"));
}

BOOST_DATA_TEST_CASE(spills_and_reloads_are_those_that_the_assembly_names,
                     boost::unit_test::data::make({"x86_64", "aarch64", "riscv64"}), target) {
  put("x.c", spilling_program);
  output_of(fmt::format(
      "clang -O2 --target={}-linux-gnu -S -emit-llvm x.c && llc x.ll -o x.s && "
      "llc x.ll -print-before=patchable-function -stop-after=patchable-function -o x.mir 2>x.txt",
      target));
  for (const auto& [kind, comment] : {std::pair("spill", " Spill"), {"reload", " Reload"}}) {
    const std::size_t expected = occurrences(get("x.s"), comment);
    BOOST_TEST(expected > 0U);
    const std::string declared = output_of(fmt::format("graph find {} x.mir", kind));
    const std::string likely = output_of(fmt::format("graph find {} x.txt", kind));
    BOOST_TEST(lines_of(declared).size() == expected);
    BOOST_TEST(!contains(declared, "doubtful"));
    BOOST_TEST(occurrences(likely, "doubtful") == expected);
  }
}

BOOST_AUTO_TEST_CASE(a_history_goes_on_through_the_back_end) {
  put("x.c", spilling_program);
  for (const std::string log :
       {"clang-19 -O2 -c x.c -mllvm -print-changed", "clang -O2 -c x.c -mllvm -print-after-all",
        "clang -O2 -S -emit-llvm x.c && llc x.ll -print-before-all"}) {
    BOOST_TEST_CONTEXT(log) {
      output_of(log + " 2>log");
      const std::string list = output_of("graph passes log");
      BOOST_TEST(std::regex_search(
          list, std::regex(R"(Instruction Selection.*\[machine code from here on)")));
      BOOST_TEST(occurrences(list, "machine code from") == 1U);
      BOOST_TEST(std::regex_search(output_of("graph passes log --diff --at greedy"),
                                   std::regex(R"(\n\+ .*into %stack)")));
      BOOST_TEST(contains(output_of("graph passes log --at last -T text"), "CFI_INSTRUCTION"));
      BOOST_TEST(contains(output_of("graph passes log --at last --from llvm -T text"), " phi "));
      BOOST_TEST(!contains(output_of("graph passes log --from llvm --json"), "machine_code"));
      const std::string machine_steps = output_of("graph passes log --from mir --json");
      BOOST_TEST(occurrences(machine_steps, "machine_code") == lines_of(machine_steps).size());
      BOOST_TEST(occurrences(output_of("graph passes log -T html -o -"), " data-step=") ==
                 lines_of(output_of("graph passes log --json")).size());
    }
  }
  BOOST_TEST(contains(output_of("graph passes -q x.c -- -O2"), "(greedy)"));
  BOOST_TEST(contains(output_of("graph passes log --at greedy -T text --show live"), "live in"));
}

BOOST_AUTO_TEST_CASE(source_code_can_be_compiled_to_machine_ir) {
  put("x.c", spilling_program);
  BOOST_TEST(contains(output_of("graph find -q reload --from mir x.c -- -O2"), "from %stack."));
}

BOOST_AUTO_TEST_CASE(a_long_module_of_ir_before_the_code_is_no_margin) {
  put("x.mir", "--- |\n  ; ModuleID = 'x'\n" + repeat("  declare void @f()\n", 5000) +
                   "...\n---\nname: f\nbody: |\n  bb.0:\n    RET 0\n...\n");
  BOOST_TEST(output_of("graph count --no-header - <x.mir") == "RET  1\n");
  BOOST_TEST(output_of("sed 's/^/> /' x.mir | graph count --no-header -") == "RET  1\n");
}

BOOST_AUTO_TEST_CASE(a_difference_ignores_numbers_but_not_physical_registers) {
  output_of("cp $ROOT/examples/sum.mir a.mir");
  const auto status_after = [&](const std::string& edit) {
    return run("sed '" + edit +
               "' a.mir >b.mir && ! cmp -s a.mir b.mir || exit 3; graph diff a.mir b.mir")
        .status;
  };
  BOOST_TEST(status_after("s/%4/%44/g; s/bb.2/bb.9/g") == 0);
  BOOST_TEST(status_after("s/$eax/$ecx/g") == 1);
  BOOST_TEST(status_after("s/%4:gr32/%4:gr32_abcd/") == 1);
  BOOST_TEST(status_after("s/COPY %4/COPY %4.sub_8bit/") == 1);
  BOOST_TEST(status_after("s/COPY %4/COPY %3/") == 1);
}

BOOST_AUTO_TEST_CASE(a_difference_minds_bundles_and_classes_but_not_debug_info) {
  const auto differ = [&](const std::string& before, const std::string& after) {
    put("a.mir", "name: f\nbody: |\n  bb.0:\n    " + before + "\n");
    put("b.mir", "name: f\nbody: |\n  bb.0:\n    " + after + "\n");
    return run("graph diff a.mir b.mir").status == 1;
  };
  BOOST_TEST(differ("A\n    B", "A {\n    B\n    }"));
  BOOST_TEST(differ("A implicit-def dead %0:gr32", "A implicit-def dead %0:gr8"));
  BOOST_TEST(!differ("A def %1, %0:gr32", "A def %1, %0"));
  BOOST_TEST(!differ("A 1", "A 1, debug-instr-number 2, debug-location !3"));
  BOOST_TEST(!differ("A", "A debug-location !3"));
}

BOOST_AUTO_TEST_CASE(a_callee_is_named_only_where_the_call_goes_to_its_symbol) {
  const auto callee_in = [&](const std::string& code) {
    put("x.mir", "name: f\nbody: |\n  bb.0:\n    " + code + "\n");
    const std::string row = output_of("graph calls --json x.mir");
    std::smatch callee;
    return std::regex_search(row, callee, std::regex(R"re("callee":"?(\w+))re")) ? callee[1].str()
                                                                                 : "";
  };
  BOOST_TEST(callee_in("%2:i32 = CALL @g, %4") == "g");
  BOOST_TEST(callee_in("CALLi &memcpy, implicit $sp") == "memcpy");
  BOOST_TEST(callee_in("tBL 14, $noreg, @g, csr_aapcs") == "g");
  BOOST_TEST(callee_in("TAILJMPm64 $rip, 1, $noreg, target-flags(x86-gotpcrel) @g, $noreg") == "g");
  BOOST_TEST(callee_in("TAILJMPm64 $rip, 1, $noreg, @pointer, $noreg, csr_64") == "null");
  BOOST_TEST(callee_in("CALL_INDIRECT 0, <mcsymbol __indirect_function_table>, %4") == "null");
  BOOST_TEST(callee_in("TLSDESC_CALLSEQ target-flags(aarch64-tls) @v, csr_tls") == "null");
  BOOST_TEST(callee_in("CALLSEQ_START 0, 0") == "");
}

BOOST_AUTO_TEST_CASE(a_bundle_in_a_dump_opens_after_the_source_line) {
  put("x.txt",
      "# Machine code for function f: NoPHIs\nbb.0:\n  BUNDLE debug-location !2; x.c:1:33 {\n"
      "    A\n  }\n  B\n# End machine code for function f.\n");
  BOOST_TEST(lines_of(output_of("graph find bundled x.txt")).size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_function_that_calls_setjmp_has_no_edge_in_doubt) {
  put("x.c",
      "#include <setjmp.h>\n#include <stdlib.h>\njmp_buf b; int g(int);\n"
      "int f(int n) { if (setjmp(b)) abort(); if (n) return g(n); exit(1); }\n");
  BOOST_TEST(!contains(output_of("graph -q -T json -o - --from mir x.c -- -O2"), "doubtful"));
}

BOOST_AUTO_TEST_CASE(generic_constants_fold_and_a_partial_write_reads) {
  put("x.mir", R"(name: f
body: |
  bb.0:
    %0:_(s8) = G_CONSTANT i8 100
    %1:_(s8) = G_ADD %0, %0
    %2:_(s8) = nsw G_ADD %0, %0
    $al = COPY %0
    %3:_(s8) = COPY $al
  bb.1:
    %4.sub_8bit = COPY %1
    undef %5.sub_8bit = COPY undef %2
)");
  BOOST_TEST(
      contains(output_of("graph flow constants --json x.mir"), R"("out":{"0":100,"1":-56})"));
  BOOST_TEST(contains(output_of("graph flow live --json x.mir"), R"("block":"1","in":["1","4"])"));
}

BOOST_AUTO_TEST_CASE(physical_registers_are_listed_only_after_allocation_and_then_in_doubt) {
  const std::string start = "name: f\nbody: |\n  bb.0:\n    $eax = COPY $edi\n";
  put("early.mir", start + "    %0 = COPY %1\n");
  put("late.mir", start);
  BOOST_TEST(contains(output_of("graph flow live --json early.mir"), R"("in":["1"],"out":[]})"));
  const std::string late = output_of("graph flow live --json late.mir");
  BOOST_TEST((contains(late, R"("in":["$edi"])") && contains(late, "doubtful")));
  BOOST_TEST(contains(run("graph slice '$eax' late.mir").err, "may miss instructions"));
}

BOOST_AUTO_TEST_CASE(a_slice_holds_each_branch_that_ends_a_block) {
  put("x.mir", R"(name: f
body: |
  bb.0:
    successors: %bb.1, %bb.2
    TEST32rr $edi, $edi, implicit-def $eflags
    JCC_1 %bb.2, 4, implicit $eflags
    JMP_1 %bb.1
  bb.1:
    successors:
    %0:gr32 = MOV32ri 1
  bb.2:
    RET 0
)");
  BOOST_TEST(contains(output_of("graph slice %0 x.mir"), "TEST32rr"));
}

BOOST_AUTO_TEST_CASE(what_machine_ir_cannot_answer_is_refused) {
  output_of("cp $ROOT/examples/sum.mir .");
  expect_refusal("graph vars sum.mir", 2, "ask this of the LLVM IR");
  expect_refusal("graph taint --source sum --sink sum sum.mir", 2, "ask this of the LLVM IR");
  expect_refusal("echo 'fn f() { bb0: { } }' >r.mir; graph r.mir", 1, "rustc's MIR");
  expect_refusal("echo hello >h.mir; graph h.mir", 1, "this is not machine IR");
  const Outcome absent = run("graph find ADD32rm sum.mir");
  BOOST_TEST(absent.status == 0);
  BOOST_TEST(contains(absent.err, "did you mean 'ADD32rr'"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
