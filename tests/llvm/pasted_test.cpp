// Text that was IR once, or is a neighbour of it, gets one message with the cause and the remedy.
#include "sandbox.h"

namespace graph::test {
namespace {

/// The kind of each of the reader's diagnostics, with a space after it.
std::string kinds_of_faults(const std::string& text) {
  const Program program(text, {Part::verification});
  std::string kinds;
  for (const Diagnostic& fault : program.reading.diagnostics.all())
    kinds += std::string(fault.kind) + " ";
  return kinds;
}

/// The number of blocks, instructions and edges of each function.
std::string sizes_of_functions(const std::string& text) {
  const Program program(text);
  std::string sizes;
  for (const Function& function : program.module().functions)
    sizes += fmt::format("{} {} {}\n", function.blocks.size(), function.instructions.size(),
                         function.successors.size());
  return sizes;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(pasted, Sandbox)

BOOST_AUTO_TEST_CASE(an_escaped_string_is_named) {
  for (const char* text : {R"('define void @f() {\n  ret void\n}\n')",
                           R"(b'define void @f() {\r\n  ret void\r\n}\r\n')",
                           R"("; ModuleID = 'a'\ntarget triple = \"x\"\n\ndeclare void @f()\n")",
                           R"(; ModuleID = 'a'\n\ndefine void @f() {\n  ret void\n}\n)",
                           R"(define void @f() {\nentry:\n  ret void\n}\n)",
                           R"($1 = "define void @f() {\\n  ret void\\n}")",
                           "\"define void @f() {\\n\"\n\"  ret void\\n\"\n\"}\\n\"\n"})
    BOOST_TEST(kinds_of_faults(text) == "escaped-text ", text);
}

BOOST_AUTO_TEST_CASE(an_escaped_string_is_reported_at_its_first_escape) {
  put("a.ll", R"('define void @f() {\n  ret void\n}\n')");
  expect_refusal("graph a.ll", 1, "a.ll:1:20: error: this IR is still a string of Python");
  BOOST_TEST(files() == Strings{"a.ll"});
}

BOOST_AUTO_TEST_CASE(ir_may_hold_other_texts_in_its_strings_and_comments) {
  const std::string holder =
      "@s = constant [20 x i8] c\"define void @f() {\\n\"\n; bb0: { @a::b(int)\n";
  BOOST_TEST(kinds_of_faults(holder) == "");
  BOOST_TEST(kinds_of_faults(holder + "define void @f() {\n  ret\n}\n") == "syntax ");
}

BOOST_AUTO_TEST_CASE(rustcs_mir_is_named) {
  const std::string function =
      "fn define(_1: i32) -> i32 {\n    let mut _0: i32;\n\n    bb0: {\n        return;\n    "
      "}\n}\n";
  put("whole.mir",
      "// WARNING: This output format is intended for human consumers only\n"
      "const K: i32 = const 3_i32;\n");
  put("part.ll", function);
  expect_refusal("graph whole.mir", 1, "whole.mir: error: this is rustc's MIR");
  expect_refusal("graph check part.ll", 1, "rustc --emit=llvm-ir");
  expect_refusal("graph - <part.ll", 1, "rustc's MIR");
  BOOST_TEST(kinds_of_faults(function) == "not-ir ");
}

BOOST_AUTO_TEST_CASE(a_demangled_module_gives_one_message_and_the_same_graphs) {
  put("a.cpp", R"(
    #include <iostream>
    #include <map>
    namespace { struct A { virtual ~A() {} int operator()(int n) { static int m = n; return m; } }; }
    int main(int count, char**) {
      std::map<int, std::string> names;
      names[A()(count)] = "x";
      try { std::cout << names.size() << std::endl; } catch (const char*) {}
    })");
  for (const std::string level : {"-O0", "-O1"}) {
    const std::string demangled = output_of("clang++ -S -emit-llvm -fno-discard-value-names " +
                                            level + " a.cpp && c++filt <a.ll");
    BOOST_TEST(kinds_of_faults(demangled) == "demangled-name ");
    BOOST_TEST(sizes_of_functions(demangled) == sizes_of_functions(get("a.ll")));
  }
}

BOOST_AUTO_TEST_CASE(a_slip_beside_a_global_is_no_demangled_name) {
  for (const std::string line : {"%x = i32 @f(i32 1)", "call void @f(int x)", "call void @f(i32 1",
                                 "store i32 1, ptr @f align 4", "%x = load i32, ptr @f[0]"})
    BOOST_TEST(kinds_of_faults("define void @f() {\n  " + line + "\n  ret void\n}\n") == "syntax ",
               line);
}

BOOST_AUTO_TEST_CASE(a_placeholder_is_reported_whichever_function_is_chosen) {
  const std::string body = "() {\n  br label <badref>\nx:\n  ret i32 <null operand!>\n}\n";
  put("a.ll", "define i32 @f" + body + "define i32 @g" + body);
  BOOST_TEST(kinds_of_faults(get("a.ll")) == "placeholder placeholder ");
  expect_refusal("graph -f g a.ll", 1, "a.ll:7:12: error: LLVM prints '<badref>'");
  BOOST_TEST(contains(get("g.dot"), "ret i32"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
