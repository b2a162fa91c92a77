// Parsing in pieces, in batches and into a sink changes nothing but speed and memory.
#include <boost/test/data/test_case.hpp>

#include "ast/dump.h"
#include "bril/lower.h"
#include "bril/text/parse.h"
#include "sandbox.h"

namespace graph::test {
namespace {

Strings bril_texts_under(const std::string& folder) {
  Strings names = files_under(folder);
  std::erase_if(names, [](const std::string& name) { return !name.ends_with(".bril"); });
  return names;
}

constexpr Parts parts_of_a_sink = {Part::variables, Part::types, Part::entities};

std::string dump_with_faults(const std::string& text, Module module, const Diagnostics& faults) {
  module.text = text;
  return dump(module, DumpStyle::with_spans) + describe(text, faults);
}

std::string read_whole(const std::string& text) {
  bril::Parsed parsed = bril::parse_text(text);
  Module module = bril::lower(parsed.program, parts_of_a_sink, parsed.diagnostics);
  return dump_with_faults(text, std::move(module), parsed.diagnostics);
}

std::string read_in_pieces(const std::string& text, unsigned threads) {
  bril::Lowerer lowerer(parts_of_a_sink);
  bril::Parsed parsed = bril::parse_text(text, {threads, &lowerer, 1});
  for (const bril::Function& function : parsed.program.functions)
    BOOST_REQUIRE(function.items.empty());
  Module module = lowerer.finish(parsed.program, parsed.diagnostics);
  return dump_with_faults(text, std::move(module), parsed.diagnostics);
}

void expect_same_in_pieces(const std::string& text) {
  const std::string whole = read_whole(text);
  for (const unsigned threads : {1U, 3U}) BOOST_TEST(read_in_pieces(text, threads) == whole);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(bril_pieces, Sandbox)

BOOST_DATA_TEST_CASE(each_case_reads_the_same, bril_texts_under("tests/bril/check"), name) {
  const std::string clean = "@before { nop; }\nstruct s = { a: int; }\n@also { ret; nop; }\n";
  expect_same_in_pieces(clean + read_case("tests/bril/check/" + name) + "\n" + clean);
}

BOOST_AUTO_TEST_CASE(a_cut_inside_a_declaration_is_harmless) {
  for (const std::string middle : {"@b { call\n@a; }\n", "from \"x\" import\n@x;\n", "@b { nop;\n"})
    expect_same_in_pieces("@a { nop; }\n" + middle + "@c { nop; }\n@d { nop; }\n");
}

BOOST_AUTO_TEST_CASE(a_late_label_keeps_its_name_from_the_blocks_of_a_long_function) {
  put("a.bril", "@f { ret;\n" + repeat("x: int = const 1;\n", 11'000) + ".b1: jmp .b2; .b2: }\n" +
                    "@g { nop; }");
  expect_same_in_pieces(output_of("cat a.bril"));
  BOOST_TEST(output_of("graph find ret,nop a.bril") ==
             "a.bril:1:6: ret;  [@f .b3]\na.bril:11003:6: nop;  [@g .b1]\n");
}

BOOST_AUTO_TEST_CASE(repairs_see_past_the_end_of_a_batch_of_tokens) {
  // Each token has a line of its own, and the padding moves the batch's end over all of them.
  for (std::size_t padding = 0; padding < 24; ++padding) {
    const std::string text =
        "@f {" + std::string(padding, ' ') + repeat("\nx\n:\nint\n=\nconst\n1", 2000) + ";}";
    const bril::Parsed parsed = bril::parse_text(text);
    BOOST_TEST(parsed.program.functions[0].items.size() == 2000U);
    BOOST_TEST(occurrences(describe(text, parsed.diagnostics), "missing ';'") == 1999U);
    BOOST_TEST(parsed.diagnostics.all().size() == 1999U);
  }
}

BOOST_AUTO_TEST_CASE(long_lists_of_instructions_survive_json) {
  std::string text;
  for (std::size_t count = 0; count < 600; count += 4)
    text += fmt::format("@f{} {{\n{}}}\n", count, repeat("  nop;\n", count));
  put("a.bril", text);
  BOOST_TEST(output_of("graph convert -j 3 a.bril | graph convert -") == text);
  BOOST_TEST(output_of("graph convert a.bril | grep -c '^        {$'") == "44700\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
