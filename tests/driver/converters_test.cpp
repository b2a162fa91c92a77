// Each kind of file is made by the real tools, and then opened as a user would.
#include "driver/tools/installed.h"
#include "driver/tools/producer.h"
#include "sandbox.h"

namespace graph::test {

struct WithSources : Sandbox {
  WithSources() {
    put("a.c", "int twice(int n) {\n  return n > 0 ? n + n : 0;\n}\n");
    put("b.c", "int other(void) { return 1; }\n");
    put("r.rs", "pub fn twice(n: i32) -> i32 {\n    n ^ 21\n}\n");
    output_of("mkdir ../tmp ../tools");
  }

  /// The names of the functions in the files, a line for each.
  [[nodiscard]] std::string functions_in(const std::string& files) const {
    return output_of("graph list --json " + files + R"( | grep -o '"name":"[^"]*' | cut -c9-)");
  }

  /// The start of a command for which only these programs are installed.
  [[nodiscard]] std::string with_only(const std::string& programs) const {
    output_of("rm -f ../tools/*; for p in graph " + programs +
              "; do ln -s $(command -v $p) ../tools; done");
    return "PATH=$PWD/../tools RUSTUP_HOME=$PWD/../rustup ";
  }

  void put_script(const std::string& path, const std::string& body) const {
    put("script", "#!/bin/sh\n" + body + "\n");
    output_of("chmod +x script && mkdir -p $(dirname " + path + ") && mv script " + path);
  }

  /// Runs a command that has to succeed, and to leave no file here or among the temporary ones.
  void expect_no_traces(const std::string& command) const {
    const std::string before = output_of("ls -A . ../tmp");
    output_of("TMPDIR=$PWD/../tmp " + command);
    BOOST_TEST(output_of("ls -A . ../tmp") == before, command);
  }
};

BOOST_FIXTURE_TEST_SUITE(converters, WithSources)

BOOST_AUTO_TEST_CASE(bitcode_gives_the_pictures_of_its_text) {
  const std::string expected = output_of("clang -c -emit-llvm a.c && graph a.bc -o -");
  BOOST_TEST(contains(expected, "icmp sgt"));
  BOOST_TEST(output_of("cat a.bc | graph -") == expected);
  BOOST_TEST(output_of("graph <(cat a.bc) -o -") == expected);
  BOOST_TEST(output_of("clang -S -emit-llvm a.c && graph list a.ll") ==
             output_of("graph list a.bc"));
  BOOST_TEST(output_of("graph check a.bc").empty());
}

BOOST_AUTO_TEST_CASE(objects_that_hold_bitcode) {
  for (const std::string command : {
           "clang -flto",
           "clang -flto=thin",
           "clang -emit-llvm --target=arm64-apple-macos",
           "clang -fembed-bitcode",
           "clang -fembed-bitcode --target=aarch64-linux-gnu",
           "clang -fembed-bitcode --target=arm64-apple-macos",
           "clang -fembed-bitcode --target=x86_64-windows-msvc",
           "clang -fembed-bitcode --target=wasm32",
           "clang-19 -flto -ffat-lto-objects",
       }) {
    output_of(command + " -c a.c -o a.o");
    BOOST_TEST(functions_in("a.o") == "twice\n", command);
  }
  expect_no_traces("graph list a.o");
}

BOOST_AUTO_TEST_CASE(an_object_with_no_ir_says_which_flag_puts_it_there) {
  expect_refusal("clang -c a.c && graph a.o", 1, "a.o: error: this is machine code with no IR");
  expect_refusal("clang -c -fembed-bitcode=marker a.c && graph a.o", 1, "-flto or -fembed-bitcode");
  expect_refusal("ar rc a.a a.o && graph a.a", 1, "no member of this archive has LLVM IR");
  expect_refusal("gcc -c -flto a.c && graph a.o", 1, "GCC's own form of LTO");
  expect_refusal("graph diff a.o a.o", 2, "GCC's own form of LTO");
}

BOOST_AUTO_TEST_CASE(a_file_of_several_modules_is_read_only_if_one_has_all_the_code) {
  put("v.cc", "struct A { virtual int f(); };\nint A::f() { return 1; }\n");
  output_of("clang -O1 -c -flto=thin -fsplit-lto-unit -fwhole-program-vtables v.cc");
  BOOST_TEST(functions_in("v.o") == "_ZN1A1fEv\n");
  expect_no_traces("graph list v.o");
  expect_refusal("clang -c -emit-llvm a.c b.c && llvm-cat -b a.bc b.bc -o ab.bc && graph ab.bc", 2,
                 "it holds 2 modules");
  expect_refusal("clang -c -fembed-bitcode a.c b.c && ld -r a.o b.o -o ab.o && graph ab.o", 2,
                 "a linker has joined the bitcode of several objects");
}

BOOST_AUTO_TEST_CASE(each_member_of_an_archive_is_an_input) {
  output_of("clang -c -flto a.c && clang -c -fembed-bitcode b.c && clang -c b.c -o plain.o");
  for (const std::string ar : {"ar rc", "ar rcT", "llvm-ar rc --format=darwin"}) {
    output_of("rm -f x.a && " + ar + " x.a a.o plain.o b.o");
    const Outcome listed = run("graph list --no-header x.a | tr -s ' ' | cut -d' ' -f1,2");
    BOOST_TEST(listed.out == "x.a(a.o) twice\nx.a(b.o) other\n", ar);
    BOOST_TEST(listed.err == "x.a: note: 1 member with no IR inside is left out\n");
  }
  output_of("graph x.a -d out");
  BOOST_TEST(files("out") == (Strings{"a/twice.dot", "b/other.dot"}));
  BOOST_TEST(functions_in("'x.a(b.o)'") == "other\n");
  BOOST_TEST(output_of("graph diff 'x.a(a.o)' a.o").empty());
  expect_refusal("graph diff x.a a.o", 2, "holds 2 modules; name one of them, as in 'x.a(a.o)'");
  expect_refusal("graph 'x.a(c.o)'", 2, "cannot read 'x.a(c.o)'");
  expect_refusal("cat x.a | graph -", 1, "only from a plain file");
}

BOOST_AUTO_TEST_CASE(binutils_and_clang_do_without_the_programs_of_llvm) {
  output_of("clang -c -flto a.c && clang -c -fembed-bitcode b.c && ar rc x.a a.o b.o");
  const std::string setting = with_only("ar objcopy clang");
  BOOST_TEST(output_of(setting + "graph list x.a") == output_of("graph list x.a"));
  output_of("head -c $(($(ar tO x.a | tail -1 | cut -d' ' -f2) - 30)) x.a >cut.a");
  expect_refusal(setting + "graph list cut.a", 2, "cut short");
  expect_refusal("graph list cut.a", 2, "cannot read 'cut.a'");
}

BOOST_AUTO_TEST_CASE(the_names_of_members_stay_text) {
  output_of(R"(clang -c -flto a.c b.c; mkdir in; cp b.o in/a.o
    for name in @a.o -a.o 'a 0x10' $'a\n\e[31m.o' '$(touch pwned).o'; do cp a.o "./$name"; ar qc x.a "./$name"; done
    ar q x.a a.o in/a.o)");
  const std::string table = output_of("graph list --no-header x.a");
  BOOST_TEST(lines_of(table).size() == 7U);
  BOOST_TEST(!contains(table, "\033"));
  BOOST_TEST(functions_in("'x.a(a.o#2)'") == "other\n");
  output_of("graph x.a -d out && test ! -e pwned");
  BOOST_TEST(files("out").size() == 7U);
}

BOOST_AUTO_TEST_CASE(an_rlib_is_read_if_llvm_is_as_new_as_that_of_rustc) {
  output_of("rustc --crate-type=lib r.rs");
  expect_refusal("GRAPH_LLVM_DIS=false graph libr.rlib", 2, "its bitcode is from LLVM");
  const unsigned installed = llvm_release_of(newest_llvm_program("llvm-dis").value(), "--version");
  if (installed < llvm_release_of("rustc", "-vV")) return;
  BOOST_TEST(run("graph calls libr.rlib").err == "wrote libr.calls.dot\n");
  BOOST_TEST(contains(get("libr.calls.dot"), "r::twice"));
}

BOOST_AUTO_TEST_CASE(a_member_shows_its_source_lines) {
  output_of("clang -g -c -flto a.c && ar rc x.a a.o");
  BOOST_TEST(contains(output_of("graph x.a -T text --show source"), "a.c:2: return n > 0"));
  expect_refusal("touch -d tomorrow a.c && graph x.a -T text --show source", 0,
                 "seem to have changed");
  BOOST_TEST(!contains(run("graph a.c -T text --show source").err, "seem to have changed"));
}

BOOST_AUTO_TEST_CASE(the_producer_is_read_from_the_bitcode) {
  const std::string release = lines_of(output_of("clang -dumpversion"))[0];
  output_of("clang -c -emit-llvm a.c && clang -c -emit-llvm --target=arm64-apple-macos b.c");
  BOOST_TEST(producer_of(get("a.bc")) == "LLVM" + release);
  BOOST_TEST(producer_of(get("b.bc")) == "LLVM" + release);
  BOOST_TEST(producer_of(get("b.bc").substr(0, 22)).empty());
  output_of("rustc --crate-type=lib --emit=llvm-bc r.rs");
  BOOST_TEST(producer_of(get("r.bc"))
                 .starts_with("LLVM" +
                              lines_of(output_of("rustc -vV | sed -n 's/LLVM version: //p'"))[0]));
}

BOOST_AUTO_TEST_CASE(the_newest_disassembler_is_chosen) {
  output_of("clang -c -emit-llvm a.c");
  const std::string setting = with_only("llvm-dis");
  const auto fake = [&](const std::string& path, const std::string& name, int release) {
    put_script(path, fmt::format("[ $1 = --version ] && echo 'LLVM version {}.0' || echo '{}'",
                                 release, trivial_function(name)));
  };
  const auto chosen = [&](const std::string& variable) {
    return output_of(setting + variable + " graph list --no-header a.bc | cut -d' ' -f1");
  };
  fake("../tools/llvm-dis-9", "older", 9);
  BOOST_TEST(chosen("") == "twice\n");
  fake("../tools/llvm-dis-100", "numbered", 100);
  BOOST_TEST(chosen("") == "numbered\n");
  fake("../rustup/toolchains/stable/lib/rustlib/host/bin/llvm-dis", "rustups", 101);
  BOOST_TEST(chosen("") == "rustups\n");
  BOOST_TEST(chosen("GRAPH_LLVM_DIS=../tools/llvm-dis-9") == "older\n");
}

BOOST_AUTO_TEST_CASE(bitcode_that_no_tool_reads_says_what_to_install) {
  output_of("clang-19 -c -emit-llvm a.c");
  expect_refusal(with_only("") + "graph a.bc", 2, "install llvm-dis 19 or later");
  const std::string setting = with_only("clang-19");
  put_script("../tools/llvm-dis", "[ $1 = --version ] && echo LLVM version 14 || exit 1");
  BOOST_TEST(contains(output_of(setting + "graph list a.bc"), "twice"));
  expect_refusal(setting + "GRAPH_LLVM_DIS=llvm-dis graph a.bc", 2, "its bitcode is from LLVM19.");
  expect_refusal("head -c 600 a.bc | graph -", 2, "is damaged");
}

BOOST_AUTO_TEST_CASE(a_tool_that_fails_gives_no_partial_result) {
  output_of("clang -c -emit-llvm a.c && echo old >out.dot");
  for (const std::string end : {"exit 3", "kill -9 $$"}) {
    put_script("../dis", "echo '" + trivial_function("half") + "'; " + end);
    const Outcome outcome = run("GRAPH_LLVM_DIS=../dis graph a.bc -o out.dot");
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(get("out.dot") == "old\n");
  }
  expect_refusal("GRAPH_LLVM_DIS=true graph a.bc", 2, "wrote nothing");
  expect_refusal("graph a.c -- -fsyntax-only", 2, "wrote no IR");
}

BOOST_AUTO_TEST_CASE(compressed_ir_and_logs) {
  output_of("clang -S -emit-llvm a.c && clang -c -fembed-bitcode a.c");
  output_of("clang -O2 -c $ROOT/examples/loops.c -mllvm -print-after-all 2>log");
  const std::string history = output_of("graph passes log");
  for (const auto& [tool, suffix] :
       {std::pair<std::string, std::string>{"gzip", ".gz"}, {"xz", ".xz"}, {"zstd -q", ".zst"}}) {
    output_of(tool + " -k a.ll a.o log");
    BOOST_TEST(output_of("graph -o - a.ll" + suffix) == output_of("graph -o - a.ll"));
    BOOST_TEST(functions_in("- <a.o" + suffix) == "twice\n");
    BOOST_TEST(run("graph calls a.ll" + suffix).err == "wrote a.calls.dot\n");
    BOOST_TEST(output_of("graph passes log" + suffix) == history);
    BOOST_TEST(output_of("cat log" + suffix + " | graph passes -") == history);
    expect_refusal("head -c -9 a.ll" + suffix + " | graph -", 2, "failed with status");
    expect_refusal("head -c -9 log" + suffix + " | graph passes -", 2, "failed with status");
  }
  expect_refusal(with_only("") + "graph a.ll.xz", 2,
                 "cannot read 'a.ll.xz': 'xz' is not installed");
  expect_refusal("gzip <a.ll.gz | graph -", 1, "unpack it first");
  expect_refusal("graph -o a.ll.gz a.ll.xz", 2, "is the output's name missing");
}

BOOST_AUTO_TEST_CASE(a_binary_file_of_another_kind_gets_one_message) {
  output_of(
      "python3 -c 'import bz2; open(\"x\", \"wb\").write(bz2.compress(open(\"/bin/sh\", "
      "\"rb\").read()))'");
  expect_refusal("graph x", 1, "this is a binary file");
}

BOOST_AUTO_TEST_CASE(compressed_input_keeps_to_the_limits) {
  output_of("yes '; a line of a log that says nothing' | head -c 100M | zstd >part; true");
  expect_refusal("for i in $(seq 200); do cat part; done >bomb.zst; graph bomb.zst", 2,
                 "over the limit of 2 GB");
#ifndef __SANITIZE_ADDRESS__
  // The log is larger than the memory that graph may use.
  output_of("clang -O1 -c a.c -mllvm -print-changed 2>&1 | zstd | cat part part part - >log.zst");
  BOOST_TEST(contains(output_of("ulimit -v 200000; graph passes -j1 log.zst"), "SROAPass"));
#endif
}

BOOST_AUTO_TEST_CASE(source_code_is_compiled_with_names_and_lines) {
  put("p.cpp", "namespace n { int twice(int n) { return n ^ 21; } }\n");
  const Outcome outcome = run("graph a.c -T text --show source");
  BOOST_TEST(outcome.err.starts_with("clang -S "));
  BOOST_TEST(contains(outcome.out, "cond.true:"));
  BOOST_TEST(contains(outcome.out, "a.c:2: return n > 0 ? n + n : 0;"));
  BOOST_TEST(contains(output_of("graph p.cpp -f n::twice -T text -- -O2"), "xor i32 %n, 21"));
  BOOST_TEST(
      contains(output_of("graph r.rs -f r::twice -T text --show source -- -O"), "r.rs:2: n ^ 21"));
  BOOST_TEST(output_of("graph find ret a.c").starts_with("a.c(IR):"));
  BOOST_TEST(run("graph check -q a.c b.c").err.empty());
  put("quote.c", "/*\n  <bb 2> :\n*/\nint quote(void) { return 0; }\n");
  BOOST_TEST(functions_in("quote.c") == "quote\n");
  put("m.n.rs", "fn main() {}\n");
  BOOST_TEST(contains(output_of("graph list --demangle m.n.rs -- --edition 2018"), "m_n::main"));
  put("made.rs", "macro_rules! m { ($f:ident) => { fn $f() {} } }\n  m!(main);\n");
  BOOST_TEST(contains(output_of("graph list --demangle made.rs"), "made::main"));
  for (const std::string start :
       {"#[cfg(any())]\nfn main() {}", "/*\nfn main() {}\n*/", "#![no_main]"}) {
    put("lib.rs", start + "\npub fn kept() {}\n");
    BOOST_TEST(contains(output_of("graph list --demangle lib.rs"), "lib::kept"), start);
  }
  for (const std::string call :
       {"list a.c", "list r.rs", "list --from gimple a.c", "passes a.c", "passes r.rs",
        "passes --from gimple a.c", "list a.c -- -MD", "list --from gimple a.c -- -MMD"})
    expect_no_traces("graph " + call);
}

BOOST_AUTO_TEST_CASE(gcc_makes_gimple_if_there_is_no_clang) {
  const Outcome outcome = run(with_only("gcc") + "graph a.c -T text --show source -- -O1 -flto");
  BOOST_TEST(outcome.err.starts_with("gcc -S "));
  BOOST_TEST(contains(outcome.out, "a.c:2: return n > 0"));
  BOOST_TEST(output_of("graph --from gimple a.c -T text --show source -- -O1") == outcome.out);
  expect_refusal(with_only("") + "graph a.c", 2, "install clang or gcc");
  expect_refusal(with_only("") + "graph r.rs", 2, "install rustc");
}

BOOST_AUTO_TEST_CASE(two_source_files_are_compared) {
  output_of("sed s/n.+.n/n*2/ a.c >same.c; sed s/n.+.n/n*3/ a.c >new.c; cp r.rs s.rs");
  BOOST_TEST(output_of("graph diff a.c same.c -- -O2").empty());
  BOOST_TEST(output_of("graph diff r.rs s.rs").empty());
  const Outcome outcome = run("graph diff a.c new.c -- -O2");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.out, "mul nsw i32 %n, 3"));
}

BOOST_AUTO_TEST_CASE(the_errors_of_a_compiler_are_passed_on) {
  put("bad.c", "int f(void) { return missing; }\n");
  put("bad.rs", "pub fn f() -> i32 { missing }\n");
  for (const std::string command : {"list", "passes", "list --from gimple", "passes --from gimple"})
    expect_refusal("graph " + command + " bad.c", 1, "bad.c:1:22: error: ");
  expect_refusal("graph passes bad.rs", 1, "cannot find value `missing`");
  expect_refusal("graph diff a.c bad.c", 2, "bad.c: error: the compiler has reported errors");
  put("late.c", "void no(void) __attribute__((error(\"too late\")));\nvoid f(void) { no(); }\n");
  expect_refusal("graph passes late.c -- -O1", 1, "too late");
  const std::string files = " a.c bad.c b.c bad.rs r.rs 2>&1";
  BOOST_TEST(run("graph check -j1" + files).out == run("graph check -j4" + files).out);
}

BOOST_AUTO_TEST_CASE(a_name_is_never_an_option_or_a_response_file) {
  output_of("cp a.c ./-o.c; cp a.c @b.c; cp r.rs @r.rs; cp a.c '$(touch pwned).c'");
  BOOST_TEST(functions_in("-- -o.c -- -O1") == "twice\n");
  for (const std::string language : {"llvm", "gimple"})
    BOOST_TEST(functions_in("--from " + language + " @b.c ./@b.c \\$*") == "twice\ntwice\ntwice\n");
  BOOST_TEST(contains(functions_in("@r.rs"), "twice"));
  BOOST_TEST(
      contains(output_of("clang -c -flto a.c && ar rc ./@b.a a.o && graph list @b.a"), "twice"));
  output_of("test ! -e pwned");
}

BOOST_AUTO_TEST_CASE(two_hyphens_start_flags_only_after_source_code) {
  put("-x.ll", trivial_function("x"));
  put("y.ll", trivial_function("y"));
  put("ir.c", "; IR that was saved under the name of C\n" + trivial_function("z"));
  BOOST_TEST(functions_in("y.ll -- -x.ll ir.c") == "y\nx\nz\n");
  BOOST_TEST(functions_in("-f y -f 'x' y.ll a.c -- -Dtwice=x") == "y\nx\n");
  expect_refusal("graph list -f a.c y.ll -- -O2", 2, "flags for the compiler must follow");
  put("p.bril", "@main(n: int) { print n; }\n");
  BOOST_TEST(output_of("graph run -- p.bril -5") == "-5\n");
}

BOOST_AUTO_TEST_CASE(a_signal_ends_the_compiler_and_removes_its_files) {
  // The back end of gcc, which is a process of its own, waits for a header that is a pipe.
  put("slow.c", "#include \"pipe\"\n");
  BOOST_TEST(output_of(R"(mkfifo pipe
    TMPDIR=$PWD/../tmp graph passes --from gimple slow.c & exec 3>pipe
    touch $(echo ../tmp/*)/dump; kill $!; wait $!; echo $?; ls -A ../tmp
    trap '' PIPE; while echo >&3; do sleep 0.01; done 2>/dev/null; echo no reader)") ==
             "143\nno reader\n");
}

BOOST_AUTO_TEST_CASE(passes_makes_the_log_itself) {
  const std::string history = output_of("graph passes $ROOT/examples/loops.c -- -O2");
  BOOST_TEST(contains(history, "LoopRotatePass"));
  BOOST_TEST(
      contains(output_of("graph passes a.c --at sroa --diff -- -O1"), "-     %n.addr = alloca"));
  BOOST_TEST(contains(output_of("graph passes r.rs -f r::twice -- -O"), "(start)"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
