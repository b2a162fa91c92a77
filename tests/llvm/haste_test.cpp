// The hasty pass must never be told from the careful one but by its speed.
#include <boost/test/data/test_case.hpp>
#include <random>
#include <set>

#include "helpers.h"
#include "llvm/read.h"
#include "llvm/syntax/parse.h"
#include "llvm/syntax/scanner.h"
#include "sandbox.h"

namespace graph::test {
namespace {

std::string printed_module() { return read_file("tests/llvm/printed.ll"); }

std::string place_of(Span span) { return fmt::format("{}-{} ", span.begin, span.end); }
std::string place_of(const Mention& mention) {
  return mention.name.str() + "@" + place_of(mention.span);
}

std::string contents_of(const Function& function) {
  std::string all =
      place_of(function.mention) + place_of(function.span) + place_of(function.header);
  for (const Mention& parameter : function.parameters) all += place_of(parameter);
  for (const Block& block : function.blocks)
    all += fmt::format("\n{}{} {}", place_of(block.label), block.instructions.size(),
                       block.successors.size());
  for (const Instruction& line : function.instructions)
    all += fmt::format("\n{}{}{} {} {} {} {} {}", place_of(line.span), place_of(line.result),
                       index_of(line.opcode), line.operands.size(), line.is_terminator,
                       line.is_call, line.is_debug_note, line.is_broken);
  for (const Successor& jump : function.successors)
    all += fmt::format("\n{}{}{}", place_of(jump.target), place_of(jump.case_value),
                       name_of(jump.kind));
  for (const Operand& operand : function.operands)
    all += fmt::format("\n{}{}", place_of(operand.mention), static_cast<int>(operand.use));
  return all;
}

std::string contents_of(const llvm::ParsedModule& parsed) {
  std::string all = fmt::format("{} {} {}\n", parsed.has_old_pointers, parsed.has_explicit_types,
                                parsed.metadata_definitions.size());
  for (const Global& global : parsed.module.globals)
    all += place_of(global.mention) + place_of(global.type) + global.target.str() + "\n";
  for (const Function& function : parsed.module.functions) all += contents_of(function);
  for (const llvm::FunctionFacts& facts : parsed.facts)
    for (const llvm::Unnamed& result : facts.unnamed)
      all += fmt::format(" {}:{}", index_of(result.instruction), result.callee.str());
  return all + describe(parsed.module.text, parsed.diagnostics);
}

void expect_agreement(const std::string& text, Depth depth) {
  BOOST_TEST_REQUIRE(
      contents_of(llvm::parse(text, depth, 1)) == contents_of(llvm::parse_with_care(text, depth)),
      "haste and care disagree on:\n"
          << text);
}

std::string loading(const std::string& name, const std::string& more = "") {
  return "define void @" + name + "(ptr %p) {\n  %v = load i8, ptr %p\n" + more + "  ret void\n}\n";
}

/// The functions of a text, with a `?` after each whose body was skipped.
std::string read_for_one(const std::string& text) {
  const Source source("test.ll", text);
  const Reading reading =
      llvm::read(source, Depth::flow, 1, [](Name name) { return name.text() == "wanted"; });
  std::string names;
  for (const Function& function : reading.module.functions)
    names += function.mention.name.str() + (function.is_skipped ? "? " : " ");
  return names;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(haste)

BOOST_AUTO_TEST_CASE(joins_every_kind_of_run_in_printed_ir) {
  using llvm::Tok;
  const std::string text = printed_module();
  Diagnostics diagnostics;
  llvm::Scanner scanner(text, {0, static_cast<Offset>(text.size())}, diagnostics,
                        llvm::Joining::operands);
  std::multiset<llvm::TokenKind> seen;
  llvm::SemanticValue value;
  Span span;
  while (const llvm::TokenKind kind = scanner.next(value, span)) seen.insert(kind);
  BOOST_TEST(seen.count(Tok::PLAIN_INSTRUCTION) == 11U);
  for (const llvm::TokenKind kind : llvm::joined_tokens)
    BOOST_TEST(seen.contains(kind), "token " << kind);
  BOOST_TEST(llvm::parse_in_haste(text, Depth::flow, 1).has_value());
}

BOOST_DATA_TEST_CASE(agrees_with_care_on_each_case, files_under("tests/llvm/grammar"), name) {
  for (const Depth depth : {Depth::flow, Depth::operands, Depth::remarks})
    expect_agreement(read_case("tests/llvm/grammar/" + name), depth);
}

BOOST_AUTO_TEST_CASE(agrees_with_care_after_a_slip_at_any_byte) {
  const std::string text = printed_module();
  const Strings slips = {"",  " ", "\n", ",", ":", "=", "*", "(", "1",
                         "x", ".", "\"", "!", "%", "-", ";", "\r"};
  std::mt19937 random(8);  // NOLINT(cert-*): the cases are to be the same in each run
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string slipped =
        std::string(text).replace(at, random() % 2, slips[random() % slips.size()]);
    expect_agreement(slipped, at % 4 == 0 ? Depth::operands : Depth::flow);
  }
}

BOOST_AUTO_TEST_CASE(skips_bodies_that_are_not_wanted) {
  const std::string odd = "  call void asm \"}\", \"\"() ; }\n  %s = alloca { i8 }\n";
  BOOST_TEST(read_for_one(loading("first") + loading("odd", odd) + loading("wanted") +
                          loading("last")) == "first? odd? wanted last? ");
}

BOOST_AUTO_TEST_CASE(a_broken_body_cannot_hide_a_wanted_one) {
  const std::string unclosed = "define void @unclosed() {\n  ret void\n";
  BOOST_TEST(read_for_one(loading("first") + unclosed + loading("wanted") + "}\n") ==
             "first unclosed wanted ");
  BOOST_TEST(read_for_one(loading("first") + loading("a", "  call void @\"g()\n") +
                          loading("wanted") + loading("b")) == "first a wanted b ");
  BOOST_TEST(read_for_one(unclosed + "define\tvoid @wanted() {\n  ret void\n}\n}\n") ==
             "unclosed wanted ");
  BOOST_TEST(read_for_one(loading("a", "  {\n") + "}\n" + loading("wanted")) == "a wanted ");
}

BOOST_AUTO_TEST_CASE(every_body_is_read_if_the_age_of_the_file_matters) {
  const std::string call = "  call void ()* %p()\n";
  BOOST_TEST(read_for_one(loading("a") + "define void @wanted(ptr %p) {\n" + call +
                          "  ret void\n}\n") == "a wanted ");
  BOOST_TEST(read_for_one(loading("a") + loading("wanted", call)) == "a? wanted ");
  BOOST_TEST(read_for_one(loading("a") + "define void @wanted() {\n7:\n  ret void\n}\n") ==
             "a wanted ");
}

BOOST_FIXTURE_TEST_CASE(a_skipped_function_is_still_offered_and_called, Sandbox) {
  put("x.ll", loading("first") + loading("second", "  call void @first(ptr %p)\n") +
                  loading("third", "  call void @second(ptr %p)\n"));
  expect_refusal("graph -f secnod x.ll", 2, "nearest: 'second'");
  BOOST_TEST(contains(output_of("graph calls --table -f third x.ll"), "first"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
