// Graphviz accepts every kind of picture, whatever bytes the names hold.
#include <random>
#include <set>

#include "sandbox.h"
#include "support/text.h"

namespace graph::test {
namespace {

/// Every byte, and seeded runs of what means something to DOT, to its records or to UTF-8.
Strings awkward_names() {
  const Strings parts = {"\"",   "\\",   "\\\\",     "\\l",  "\\N",      "{",    "}",
                         "|",    "<",    ">",        "&",    "&amp;",    "&#0;", " ",
                         "\n",   "\r",   "\t",       "\x1B", "\xC3",     "\xA9", "\xE2\x82",
                         "\xFF", "node", "\xC3\xA9", "//",   "\xC2\x85", {'\0'}, "\xED\xA0\x80"};
  std::set<std::string> names = {"\\", "\"", "digraph", repeat("\\", 301),
                                 repeat("\xC3\xA9|", 200)};
  for (int first = 0; first < 256; first += 64) {
    std::string name;
    for (int byte = first; byte < first + 64; ++byte) name += static_cast<char>(byte);
    names.insert(name);
  }
  std::mt19937 random(1);
  while (names.size() < 24) {
    std::string name;
    for (auto count = 1 + random() % 8; count > 0; --count) name += parts[random() % parts.size()];
    names.insert(name);
  }
  return {names.begin(), names.end()};
}

/// Each of the `reserved` bytes is written as `escape` and its two hex digits.
std::string spelt(const std::string& name, std::string_view reserved, const std::string& escape) {
  std::string text;
  for (const char byte : name)
    text += reserved.find(byte) == std::string::npos ? std::string{byte} : escape + hex_byte(byte);
  return text;
}

std::string for_llvm(const std::string& name) { return spelt(name, {"\"\\\0", 3}, "\\"); }

/// For where nothing can be escaped, and a line end or a zero would end the text.
std::string for_a_line(const std::string& name) { return spelt(name, {"\n\r\0", 3}, "\\"); }

/// JSON has to be UTF-8, so each byte stands for the character with its number.
std::string for_json(const std::string& name) {
  std::string text;
  for (const char byte : name) text += "\\u00" + hex_byte(byte);
  return text;
}

/// Fills in the pattern for each name: {0} is the name, and {1} its number.
std::string for_each_name(const std::string& pattern, std::string (*spell)(const std::string&)) {
  std::string text;
  std::size_t number = 0;
  for (const std::string& name : awkward_names())
    text += fmt::format(fmt::runtime(pattern), spell(name), number++);
  return text;
}

std::string llvm_function_with_names() {
  return R"(define void @"{0}"(i8 %"v{0}") section "{0}" {{
"{0}":
  store [1 x i8] c"{0}", ptr @"g{0}"
  call void @"{0}"(i8 %"v{0}")
  call void @"outside{0}"()
  switch i8 %"v{0}", label %"gone{0}" [ i8 ptrtoint (ptr @"{0}" to i8), label %"{0}" ]
}}
)";
}

}  // namespace

struct Typesetter : Sandbox {
  /// `dot` reads the inside of a record only when it lays the graph out.
  void expect_acceptance(const std::string& command, std::size_t least_graphs) const {
    const Outcome outcome = run("{ graph " + command + " -o - 2>/dev/null; } >all.dot\n" +
                                "timeout 120 dot -Tplain all.dot | grep -ac '^stop$'");
    BOOST_TEST_CONTEXT(command) {
      BOOST_TEST(outcome.status == 0);
      BOOST_TEST(outcome.err == "");
      BOOST_TEST(leading_number(outcome.out) >= least_graphs);
    }
  }

  /// The input's own name, which `diff` shows, is awkward too.
  void expect_all_pictures(const std::string& language, const std::string& text,
                           const std::string& other, std::size_t graphs) const {
    put("in \"\\{|<\xFF\n\\", text);
    put("other", other);
    const std::string input = " --from " + language + " in*";
    for (const std::string command :
         {"cfg", "cfg --labels names", "cfg --labels none", "dom", "dom --post --labels names",
          "dom --post --frontier", "cfg --show live,reaching,constants"})
      expect_acceptance(command + input, graphs);
    expect_acceptance("calls" + input, 1);
    expect_acceptance("diff other" + input, graphs);
    expect_acceptance("diff" + input + " other", graphs);
  }
};

BOOST_FIXTURE_TEST_SUITE(any_name, Typesetter)

BOOST_AUTO_TEST_CASE(in_llvm_ir) {
  expect_all_pictures("llvm", for_each_name(llvm_function_with_names(), for_llvm),
                      for_each_name("define void @\"{0}\"() {{ \"b{0}\": ret void }}\n", for_llvm),
                      awkward_names().size());
}

BOOST_AUTO_TEST_CASE(in_a_slice) {
  put("in.ll", for_each_name("define i8 @\"{0}\"(i8 %x) {{\n\"{0}\":\n  %\"v{0}\" = add i8 %x, 1\n"
                             "  %\"w{0}\" = add i8 1, 1\n  ret i8 %\"v{0}\"\n}}\n",
                             for_llvm));
  expect_acceptance("slice --forward x in.ll", awkward_names().size());
}

BOOST_AUTO_TEST_CASE(in_a_log) {
  const auto spell = [](const std::string& name) { return for_a_line(for_llvm(name)); };
  put("log",
      for_each_name("*** IR Dump After {0} on {0} ***\n" + llvm_function_with_names(), spell));
  expect_acceptance("passes --at last log", awkward_names().size());
}

BOOST_AUTO_TEST_CASE(in_machine_ir) {
  const auto dump = [](const std::string& code) {
    return for_each_name("# Machine code for function f{1}{0}: IsSSA\nbb.0.{0}:\n" + code +
                             "# End machine code for function f.\n",
                         [](const std::string& name) { return for_a_line(for_llvm(name)); });
  };
  expect_all_pictures("mir", dump("  CALL @\"{0}\", csr\n"), dump(""), awkward_names().size());
}

BOOST_AUTO_TEST_CASE(in_bril_json) {
  const auto program = [](const std::string& code) {
    const std::string function = R"({{"name": "{0}", "instrs": [)" + code + "]}},";
    return R"({"functions": [)" + for_each_name(function, for_json) + R"({"name": "main"}]})";
  };
  expect_all_pictures("bril", program(R"({{"label": "{0}"}},
      {{"op": "const", "dest": "{0}", "type": "char", "value": "{0}"}},
      {{"op": "x{0}", "dest": "x", "type": "{0}"}},
      {{"op": "call", "funcs": ["{0}"]}},
      {{"op": "br", "args": ["{0}"], "labels": ["{0}", "gone{0}"]}})"),
                      program(R"({{"label": "b{0}"}})"), awkward_names().size());
}

// Its names are plain, so other bytes reach a picture in characters, and as faults.
BOOST_AUTO_TEST_CASE(in_bril_text) {
  expect_all_pictures(
      "bril", for_each_name("@f{1} {{\n  c: char = const '{0}';\n  jmp .{0};\n}}\n", for_a_line),
      "@main {}", awkward_names().size());
}

BOOST_AUTO_TEST_CASE(in_typescript) {
  const std::string function = "function $f_{1}($: bigint) {{ /* {0} */ if ($ < 1n) $f_{1}($) }}\n";
  expect_all_pictures("ts", for_each_name(function, for_a_line), "let a = 1n",
                      awkward_names().size());
}

BOOST_AUTO_TEST_CASE(in_gimple) {
  const auto dump = [](const std::string& code) {
    return for_each_name(
        ";; Function f{0} (f{0}, funcdef_no={1})\n\nvoid f{0} ()\n{{\n"
        ";;   basic block 2, loop depth 0\n;;    pred:       ENTRY (FALLTHRU)\n" +
            code + "  return;\n;;    succ:       EXIT\n\n}}\n\n",
        for_a_line);
  };
  expect_all_pictures("gimple", dump("l{0}:\n  v{0} = \"{0}\";\n  g{0} (v{0});\n"), dump(""),
                      awkward_names().size());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
