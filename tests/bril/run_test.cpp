// The interpreter's faults, arguments, limits and imports, and the reference tools' names.
#include <random>

#include "bril/run/undo_log.h"
#include "sandbox.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(bril_run, Sandbox)

BOOST_AUTO_TEST_CASE(each_fault_says_what_and_where) {
  const std::string functions =
      "@void {}\n@lazy: int {}\n@liar: int { b: bool = const true; ret b; }\n"
      "@chatty { i: int = const 1; ret i; }\n@takes(n: int) {}\n@two {}\n@two {}\n";
  const std::string start =
      "@main { i: int = const 1; no: bool = const false; p: ptr<int> = alloc i; print i;\n";
  for (const auto& [code, message] : std::vector<std::pair<std::string, std::string>>{
           {"x: int = add i y;", "undefined variable 'y'"},
           {"x: int = add i no;", "'add' needs an int, but 'no' holds a bool"},
           {"x: int = add i;", "'add' takes 2 arguments, not 1"},
           {"x: bool = or no i;", "'or' needs a bool, but 'i' holds an int"},
           {"u: int = undef; print i u;", "'u' is undef, which can only be copied"},
           {"frob i;", "unknown opcode 'frob'"},
           {"br no .a .b; .a:", "undefined label '.b'"},
           {"jmp;", "'jmp' lacks a label"},
           {"m: int = const 55296; c: char = int2char m;", "55296 is not the code of a Unicode"},
           {"call @nobody;", "undefined function '@nobody'"},
           {"call @two;", "function '@two' is defined twice"},
           {"call @takes;", "'@takes' takes 1 argument, not 0"},
           {"call @takes no;", "'@takes' needs an int, but 'no' holds a bool"},
           {"x: int = call @lazy;", "'@lazy' must return 'int', but returned nothing"},
           {"x: int = call @liar;", "'@liar' returned a bool, but the call needs 'int'"},
           {"x: bool = call @liar;", "'@liar' returns 'int', not 'bool'"},
           {"call @chatty;", "'@chatty' returned an int, but the call has no destination"},
           {"x: int = call @void;", "'@void' has no return type"},
           {"x: int = load p;", "'p' points to a cell that nothing was stored in"},
           {"x: int = load i;", "'load' needs a pointer, but 'i' holds an int"},
           {"store p no;", "'p' points to an int, but 'no' holds a bool"},
           {"q: ptr<int> = ptradd p i; store q i;",
            "'q' is out of bounds, at offset 1 in a region"},
           {"free p; q: ptr<int> = alloc i; store p i;",
            "'p' points to memory that has been freed"},
           {"n: int = const 2; q: ptr<int> = alloc n; q: ptr<int> = ptradd q i; free q;",
            "'q' is at offset 1, and only a region's start can be freed"},
           {"n: int = const 0; q: ptr<int> = alloc n;", "the size must be positive"},
           {"n: int = const 9223372036854775807; q: ptr<int> = alloc n;", "may hold 250000000"},
           {"q: int = alloc i;", "'alloc' needs a pointer type"},
           {"commit;", "'commit' with no 'speculate' under way"},
           {"guard no .a; .a:", "'guard' fails with no 'speculate' under way"},
           {"speculate; call @void;", "'call' is not allowed during speculation"},
           {"speculate;", "a function may not return during speculation"},
           {"speculate; x: int = id i; guard no .a; .a: print x;", "undefined variable 'x'"},
           {"x: int = get;", "no 'set' has given 'x' a value"},
           {".a: x: int = phi i .a;", "'phi' runs before two labels have been passed"},
           {".a: .b: x: int = phi i .b;", "'phi' has no entry for the block that led here"}}) {
    put("a.bril", fmt::format("{}{} }}\n{}", start, code, functions));
    const Outcome outcome = run("graph run -p a.bril");
    BOOST_TEST_CONTEXT(code << ": " << outcome.err) {
      BOOST_TEST(outcome.status == 2);
      BOOST_TEST(outcome.out == "1\n");
      BOOST_TEST(outcome.err.starts_with("a.bril:2:"));
      BOOST_TEST(contains(outcome.err, message));
      BOOST_TEST(!contains(outcome.err, "total_dyn_inst"));
    }
  }
  put("a.bril", start + "}");
  expect_refusal("graph run a.bril", 2, "a.bril:1:51: error: this memory is never freed");
  expect_refusal("echo '@f {}' | graph run -", 2, "has no @main to run");
  expect_refusal("echo '@main {' | graph run -", 1, "missing '}'");
}

BOOST_AUTO_TEST_CASE(reads_arguments_as_brili_does_but_exactly) {
  put("i.bril", "@main(n: int) { print n; }");
  BOOST_TEST(output_of("for n in -5 007 0x10 1e3 '' 9223372036854775807; do graph run i.bril "
                       "\"$n\"; done") == "-5\n7\n16\n1000\n0\n9223372036854775807\n");
  for (const std::string word : {"1.5", "abc", "9223372036854775808", "--help"})
    expect_refusal("graph run i.bril " + word, 2,
                   "parameter 'n' needs an int of 64 bits, not '" + word);
  expect_refusal("graph run i.bril 1 -p", 2, "(n: int), not 2; graph's own options go before");

  put("m.bril", "@main(f: float, b: bool, c: char) { print f b c; }");
  BOOST_TEST(output_of("graph -p run m.bril .5 true é; graph run m.bril -Infinity false -") ==
             "0.50000000000000000 true é\n-Infinity false -\n");
  for (const std::string words : {"inf true a", "NaN true a", "0x10 true a", "1 1 a", "1 true ab"})
    expect_refusal("graph run m.bril " + words, 2, "@main's parameter");
}

BOOST_AUTO_TEST_CASE(recurses_a_million_deep_but_not_for_ever) {
  put("a.ts",
      "console.log(depth(1000000n))\n"
      "function depth(n: bigint): bigint { if (n == 0n) return n; return 1n + depth(n - 1n) }");
  BOOST_TEST(output_of("graph run a.ts") == "1000000\n");
  put("a.bril", "@main { call @main; }");
  const Outcome outcome = run("graph run a.bril");
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(contains(outcome.err, "does the recursion never end?"));
  BOOST_TEST(lines_of(outcome.err).size() < 10U);
}

BOOST_AUTO_TEST_CASE(the_size_of_the_stack_is_an_option) {
  const auto recursion = [](int variables) {
    std::string program =
        "@main(n: int) { one: int = const 1; n: int = sub n one; more: bool = ge n one;\n"
        "br more .again .end; .again: call @main n; .end:\n";
    for (int i = 0; i < variables; ++i) program += fmt::format("v{}: int = const 1;\n", i);
    return program + "}";
  };
  put("wide.bril", recursion(100));
  output_of("graph run --max-stack 2 wide.bril 1000 && ln -s ../bin/graph brili");
  for (const std::string call :
       {"graph run --max-stack 1 wide.bril 1000", "./brili --max-stack 1 1000 <wide.bril",
        "./brili 1000 --max-stack=1 -p <wide.bril"})
    expect_refusal(call, 2,
                   "the stack of 1 MB is full after 599 calls; does the recursion never end? If it "
                   "does end, give a larger --max-stack");
  expect_refusal("graph run wide.bril 1 --max-stack 2", 2, "own options go before the file");
  expect_refusal("graph run --max-stack 0 wide.bril 1", 2, "'0' is not a number from 1 to");

  put("narrow.bril", recursion(0));
  expect_refusal("graph run narrow.bril 2100000", 2, "500 MB is full after 2000000 calls");
  output_of("graph run --max-stack 600 narrow.bril 2100000");
}

BOOST_AUTO_TEST_CASE(speculation_saves_only_the_variables_that_it_writes) {
  constexpr std::size_t count = 20'000;
  std::string program = "@main { no: bool = const false; v0: int = const 7;\n";
  for (std::size_t i = 0; i < count; ++i)
    program += fmt::format("speculate; v{}: int = const 1;\n", i);
  put("a.bril", program + repeat("commit;\n", count - 1) + "guard no .end; .end: print v0; }");
  BOOST_TEST(output_of("graph run a.bril") == "7\n");
}

BOOST_AUTO_TEST_CASE(the_undo_log_acts_as_copies_of_the_frame_would) {
  constexpr bril::Slot slots = 3;
  using Words = std::array<std::uint64_t, std::size_t{2} * slots>;
  Words words{};
  const bril::Frame frame = bril::Frame::at(words.data(), slots);
  std::vector<Words> copies;
  bril::UndoLog log;
  std::mt19937 random(1);
  for (std::uint64_t step = 0; step < 100'000; ++step) {
    const auto choice = random() % 16;
    if (copies.empty() || choice < 4) {
      log.begin(slots);
      copies.push_back(words);
    } else if (choice < 11) {
      const auto slot = static_cast<bril::Slot>(random() % slots);
      log.save(frame, slot);
      frame.set(slot, {step, step});
    } else if (choice < 15) {
      log.commit();
      copies.pop_back();
    } else {
      log.roll_back(frame);
      BOOST_REQUIRE(words == copies.back());
      copies.pop_back();
    }
  }
}

BOOST_AUTO_TEST_CASE(the_undo_log_does_not_grow_in_a_loop_of_inner_commits) {
  std::array<std::uint64_t, 2> words{};
  bril::UndoLog log;
  log.begin(1);
  for (int i = 0; i < 1000; ++i) {
    log.begin(1);
    log.save(bril::Frame::at(words.data(), 1), 0);
    log.commit();
  }
  BOOST_TEST(log.size() <= 3U);
}

BOOST_AUTO_TEST_CASE(output_survives_a_signal) {
  // The first line fills the buffer, so once it is out, the second is about to be held back.
  put("a.bril",
      "@main { n: int = const 1; print " + repeat("n ", 40'000) + "; print n; .l: jmp .l; }");
  BOOST_TEST(output_of("graph run a.bril >out & until [ -s out ]; do sleep .1; done; sleep 1; "
                       "kill $!; wait $!; echo $?; tail -n +2 out") == "143\n1\n");
}

BOOST_AUTO_TEST_CASE(a_let_with_no_value_shows_no_earlier_one) {
  put("a.ts",
      "for (let i = 0n; i < 2n; i++) { let x: bigint; if (i == 0n) x = 5n; console.log(x) }");
  expect_refusal("graph run a.ts", 2, "is undef");
  put("a.ts", "while (true) { let x: bigint; if (true) x = 5n; else break; console.log(x) }");
  BOOST_TEST(output_of("graph find undef a.ts") == "");
}

BOOST_AUTO_TEST_CASE(imports_from_beside_the_file_and_then_from_each_folder) {
  put("app/main.bril",
      "from \"near.bril\" import @show as @a, @passed;\nfrom \"far.json\" import @show as @b;\n"
      "@show { n: int = const 0; print n; }\n@main { call @a; call @b; call @passed; }");
  put("app/near.bril",
      "from \"main.bril\" import @show as @passed;\n@show { n: int = const 1; print n; }");
  put("lib/near.bril", "@show { n: int = const 2; print n; }");
  output_of("graph convert lib/near.bril -o lib/far.json");
  BOOST_TEST(output_of("graph run -L none -L lib app/main.bril") == "1\n2\n0\n");
  BOOST_TEST(run("graph check -L lib app/main.bril").err == "");
  expect_refusal("graph run app/main.bril", 2, "main.bril:2:6: error: cannot find 'far.json'");
  put("app/near.bril", "@show { print n; }\n@passed {}");
  expect_refusal("graph run -L lib app/main.bril", 2, "app/near.bril:1:9: error: undefined var");
  put("app/near.bril", "@show { print n }");
  expect_refusal("graph run -L lib app/main.bril", 1, "app/near.bril:1:16: error: missing ';'");
  put("app/near.bril", "from \"far.json\" import @none;\n@show {}\n@passed {}");
  expect_refusal("graph check -L lib app/main.bril", 1, "in the import 'app/near.bril': 'lib/far");
  put("loop.bril", "from \"loop.bril\" import @f;\n@main { call @f; }");
  expect_refusal("graph run loop.bril", 2, "'loop.bril' defines no '@f'");
}

BOOST_AUTO_TEST_CASE(stands_in_for_the_reference_tools) {
  const std::string make =
      "env -u MAKEFLAGS make -s -C $ROOT -o $(readlink -f $(which graph)) "
      "BINARY=$(readlink -f $(which graph)) DESTDIR=\"$PWD/a b\" PREFIX=/usr ";
  output_of(make + "install-bril-names");
  const std::string path = "PATH=\"$PWD/a b/usr/bin:$PATH\"; ";
  put("a.bril", "@main(n: int) {\n  print n;\n}\n");
  const Outcome ran = run(path + "bril2json <a.bril | bril2txt | bril2json | brili -5 -p");
  BOOST_TEST(ran.out == "-5\n");
  BOOST_TEST(ran.err == "total_dyn_inst: 1\n");

  put("a.ts", "return");
  BOOST_TEST(output_of(path + "ts2bril a.ts | tr -d ' \n'") ==
             R"({"functions":[{"name":"main","instrs":[{"op":"ret","args":[]}],"args":[]}]})");

  put("b.bril", "@main: int {\n  ret x;\n  nop;\n}\n");
  const Outcome checked = run(path + "bril2json -p <b.bril | brilck b.bril");
  BOOST_TEST(checked.status == 1);
  BOOST_TEST(checked.err ==
             "b.bril:1:1: @main may not return a value\nb.bril:2:3: undefined variable 'x'\n");
  BOOST_TEST(output_of(path + "bril2json <a.bril | brilck 2>&1") == "");
  expect_refusal(path + "bril2json <b.bril | brilck", 1, "variable 'x' (in @main, at 'ret x;')");
  expect_refusal(path + "true | brilck", 1, "the input is empty");
  expect_refusal(path + "true | bril2txt", 1, "the input is empty");
  expect_refusal(path + "(echo debug; bril2json <a.bril) | brili", 1, "other text before the JSON");
  output_of(make + "uninstall-bril-names");
  BOOST_TEST(files("a b").empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
