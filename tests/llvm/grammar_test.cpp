// Runs each file of tests/llvm/grammar. docs/grammar.md describes their form.
#include <algorithm>
#include <boost/test/data/test_case.hpp>

#include "helpers.h"
#include "llvm/numbering.h"
#include "llvm/opcodes.h"
#include "llvm/syntax/parse.h"
#include "llvm/syntax/pieces.h"

namespace graph::test {
namespace {

std::filesystem::path folder() { return "tests/llvm/grammar"; }

std::string summary(const std::string& text, Parts parts = {Part::edges}) {
  const Program program(text, parts);
  return describe(program.module(), program.reading.diagnostics);
}

std::string replaced(const std::string& text, char old, const std::string& fresh) {
  std::string result;
  for (const char c : text) result += c == old ? fresh : std::string{c};
  return result;
}

std::string first_lines(const std::string& text, std::size_t count) {
  std::size_t end = 0;
  for (; count > 0; --count) end = text.find('\n', end) + 1;
  return text.substr(0, end);
}

std::string summary_in_pieces(const std::string& text, unsigned threads, Offset piece_size) {
  llvm::ParsedModule parsed = llvm::parse(text, {Part::verification}, {threads, piece_size});
  llvm::assign_numbers(parsed);
  return describe(parsed.module, parsed.diagnostics);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(grammar)

BOOST_DATA_TEST_CASE(gives_the_expected_graphs_and_errors, files_under(folder()), name) {
  const std::string actual = summary(read_case(folder() / name));
  check_expectations(folder() / name, actual);
  BOOST_TEST(contains(actual, ": error: ") == name.starts_with("fail_"));
}

BOOST_DATA_TEST_CASE(reads_the_same_however_it_was_saved, files_under(folder()), name) {
  const std::string text = read_case(folder() / name);
  const std::string clean = summary(text);
  BOOST_TEST(summary(replaced(text, '\n', "\r\n")) == clean);
  BOOST_TEST(summary(replaced(text, '\n', "\r")) == clean);
  BOOST_TEST(summary("\xEF\xBB\xBF" + text) == clean);
  BOOST_TEST(summary(text, {Part::variables}) == clean);
}

BOOST_DATA_TEST_CASE(reads_the_same_in_pieces, files_under(folder()), name) {
  const std::string text = read_case(folder() / name);
  BOOST_TEST(summary_in_pieces(text, 3, 1) == summary_in_pieces(text, 1, 1'000'000));
}

BOOST_DATA_TEST_CASE(keeps_what_precedes_a_cut, files_under(folder()), name) {
  const std::string text = read_case(folder() / name);
  const Program whole(text);
  const std::string graphs = describe(whole.module(), {});
  const auto& functions = whole.module().functions;
  for (std::size_t size = 0; size < text.size(); size += 7) {
    const Program part(text.substr(0, size), {Part::verification});
    const auto complete = std::count_if(functions.begin(), functions.end(),
                                        [&](const Function& f) { return f.span.end <= size; });
    const auto lines = static_cast<std::size_t>(complete);
    BOOST_TEST(part.module().functions.size() >= lines);
    if (name.starts_with("fail_")) continue;  // recovery may look past the cut
    BOOST_TEST(first_lines(describe(part.module(), {}), lines) == first_lines(graphs, lines));
  }
}

BOOST_AUTO_TEST_CASE(a_cut_inside_a_string_or_comment_changes_nothing) {
  const std::string fake = "\ndefine void @fake() {\n  ret void\n}\n";
  const std::string real = "define void @real() {\n  ret void\n}\n";
  for (const std::string& hidden :
       {"module asm \"" + fake + "\"\n", "/*" + fake + "*/\n", "!0 = !{!\"" + fake + "\"}\n"}) {
    BOOST_TEST(llvm::split(hidden + real, 1).size() == 3U);
    BOOST_TEST(summary_in_pieces(hidden + real, 2, 1) == "@real: 0\n");
  }
}

BOOST_AUTO_TEST_CASE(every_opcode_has_a_case) {
  std::vector<bool> seen(llvm::opcodes.size());
  for (const std::string& name : files_under(folder())) {
    const Program program(read_case(folder() / name));
    for (const Function& function : program.module().functions)
      for (const Instruction& instruction : function.instructions)
        if (!instruction.is_broken) seen[index_of(instruction.opcode)] = true;
  }
  for (const llvm::OpcodeInfo& row : llvm::opcodes)
    BOOST_CHECK_MESSAGE(seen[index_of(row.opcode)] == (row.opcode != llvm::Opcode::invalid),
                        "no case holds " << row.spelling);
}

BOOST_AUTO_TEST_CASE(floods_of_faults_are_each_reported) {
  constexpr std::size_t count = 20'000;
  for (const char* line :
       {"  #dbg_value(\n", "  %x = add i32\n", "  br label %gone\n", "  @g = 1\n"}) {
    const std::string text = "define void @f() {\n" + repeat(line, count) + "  ret void\n}\n";
    BOOST_TEST(occurrences(summary(text), ": error: ") == count);
  }
}

BOOST_AUTO_TEST_CASE(brackets_nest_up_to_the_limit) {
  const auto nested = [](std::size_t depth) {
    const std::string type = repeat("[1 x ", depth - 1) + "i8" + repeat("]", depth - 1);
    return summary("define void @f(" + type + " %a) { ret void }");
  };
  BOOST_TEST(nested(10'000) == "@f: 0\n");
  BOOST_TEST(nested(10'001) == "1:50011: error: brackets may nest 10000 deep at most\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
