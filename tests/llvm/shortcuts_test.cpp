// The shortcuts of a parallel parse are taken, and they change nothing but its speed.
#include <boost/test/data/test_case.hpp>
#include <random>

#include "ast/dump.h"
#include "helpers.h"
#include "llvm/read.h"
#include "llvm/syntax/line_shape.h"
#include "llvm/syntax/parse.h"
#include "sandbox.h"

namespace graph::test {
namespace {

std::string printed_module() { return read_file("tests/llvm/printed.ll"); }

/// The cache leaves the last lines of a text to the parser.
std::string padded(const std::string& text) {
  return text + repeat(";\n", llvm::LineShape::window_size);
}

std::string dump_of(llvm::ParsedModule parsed) {
  const Reading reading = llvm::run_passes(std::move(parsed));
  return dump(reading.module, DumpStyle::with_spans) +
         describe(reading.module.text, reading.diagnostics) +
         describe(reading.module.text, reading.violations);
}

/// Returns how many statements were recalled, or nothing if the text had to be parsed again. That
/// happens to a text with an error, or with a line that goes on in an unusual way.
std::optional<std::size_t> expect_agreement(const std::string& unpadded, Parts parts) {
  const std::string text = padded(unpadded);
  llvm::ParsedModule fast = llvm::parse(text, parts);
  if (fast.reparsed_bytes > 0) return std::nullopt;
  const std::size_t recalled = fast.recalled_statements;
  llvm::ParsedModule plain = llvm::parse_with_recovery(text, parts);
  BOOST_TEST_REQUIRE(!plain.diagnostics.has_errors(), "the cache hid an error in:\n" << text);
  const bool is_same = dump_of(std::move(fast)) == dump_of(std::move(plain));
  BOOST_TEST_REQUIRE(is_same, "the cache changed the AST of:\n" << text);
  return recalled;
}

std::string loading(const std::string& name, const std::string& more = "") {
  return "define void @" + name + "(ptr %p) {\n  %v = load i8, ptr %p\n" + more + "  ret void\n}\n";
}

/// The functions of a text, with a `?` after each whose body was skipped.
std::string read_for_one(const std::string& text) {
  const Source source("test.ll", text);
  const Reading reading =
      llvm::read(source, {Part::edges}, 1, [](Name name) { return name.text() == "wanted"; });
  std::string names;
  for (const Function& function : reading.module.functions)
    names += function.mention.name.str() + (function.is_skipped ? "? " : " ");
  return names;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(shortcuts)

BOOST_AUTO_TEST_CASE(a_line_that_differs_only_in_names_and_numbers_is_recalled) {
  const std::string text =
      "define i32 @f(i32 %a) {\n"
      "  %b = add i32 %a, 1\n"
      "  %c = sub i32 %b, 3\n"
      "  %longer = add i32 %c, 2000\n"
      "  %7 = add i32 %longer, 3\n"
      "  ret i32 %7\n"
      "}\n";
  BOOST_TEST(expect_agreement(text, parts_for_details).value() == 2U);
}

BOOST_AUTO_TEST_CASE(a_line_that_differs_only_in_strings_is_recalled_unless_one_is_empty) {
  const std::string text =
      loading("f",
              "  %\"a;\" = alloca %\"s.1\"\n  fence acquire\n  %\"b c\" = alloca %\"t\"\n"
              "  %\"\" = alloca %\"t\"\n");
  BOOST_TEST(expect_agreement(text, all_parts).value() == 1U);
}

BOOST_AUTO_TEST_CASE(a_header_is_recalled_with_its_own_names_and_profile) {
  std::string text;
  for (const std::string name : {"a", "bb", "ccc"})
    text += "\ndefine internal i8 @" + name + "(i8, ptr %" + name + ") !prof !" +
            std::to_string(name.size()) + " {\n  unreachable\n}\n!" + std::to_string(name.size()) +
            " = !{!\"function_entry_count\", i64 " + std::to_string(name.size()) + "}\n";
  // With entities, only the headers are parsed each time.
  BOOST_TEST(expect_agreement(text, parts_for_details).value() >
             expect_agreement(text, parts_for_details | Parts{Part::entities}).value());
  const Reading reading = llvm::run_passes(llvm::parse(padded(text), parts_for_details));
  BOOST_TEST(reading.module.functions.back().entry_count.value() == 3U);
}

BOOST_AUTO_TEST_CASE(only_a_broken_piece_and_the_one_before_are_parsed_again) {
  constexpr std::size_t count = 100;
  for (const std::string fault :
       {"  %w = lod i8, ptr %p\n", "  call void @\"g()\n", "}\n", "  /*"}) {
    std::string text = "%T = type { i8 }\n";
    for (std::size_t i = 0; i < count; ++i)
      text += loading("f" + std::to_string(i), i == 30 || i == 70 ? fault + "  ; */\n" : "");
    llvm::ParsedModule fast = llvm::parse(text, all_parts, {.threads = 2, .piece_size = 1});
    if (fault.find('"') == std::string::npos)
      BOOST_TEST(fast.reparsed_bytes < 7 * text.size() / count);
    const std::string dump = dump_of(std::move(fast));
    BOOST_TEST(dump == dump_of(llvm::parse_with_recovery(text, all_parts)));
  }
}

BOOST_AUTO_TEST_CASE(the_first_block_comment_may_be_in_a_broken_piece) {
  const std::string text =
      loading("a", "  lod /* 1 */\n") + loading("b") + loading("c", "  /* 2 */\n");
  const llvm::ParsedModule parsed = llvm::parse(text, all_parts, {.piece_size = 1});
  BOOST_TEST(parsed.reparsed_bytes < text.size());
  BOOST_TEST(parsed.first_use(llvm::Construct::block_comment).begin == text.find("/* 1"));
}

BOOST_AUTO_TEST_CASE(a_name_for_the_label_type_holds_in_later_pieces) {
  const std::string text = "%L = type label\n" + loading("a") + loading("b") +
                           loading("c", "  call void @g(%L %next)\n") + loading("d");
  BOOST_TEST(dump_of(llvm::parse(text, all_parts, {.piece_size = 1})) ==
             dump_of(llvm::parse_with_recovery(text, all_parts)));
}

BOOST_AUTO_TEST_CASE(nearly_all_of_a_second_copy_is_recalled) {
  const std::string text = printed_module();
  std::size_t instructions = 0;
  const Program program(text);
  for (const Function& function : program.module().functions)
    instructions += function.instructions.size();
  const std::size_t once = expect_agreement(text, parts_for_details).value();
  BOOST_TEST(expect_agreement(text + text, parts_for_details).value() >=
             once + instructions * 9 / 10);
}

BOOST_AUTO_TEST_CASE(a_line_that_goes_on_after_a_recalled_one_is_parsed_again) {
  const std::string text =
      "define void @f(ptr %p) {\n  %a = load i8, ptr %p\n  %b = load i8, ptr %p\n  , align 1\n  "
      "ret void\n}\n";
  const Program program(padded(text));
  BOOST_TEST(program.reading.diagnostics.all().empty());
  BOOST_TEST(program.module().one_line(program.function().instructions[InstructionId{1}].span) ==
             "%b = load i8, ptr %p , align 1");
}

BOOST_DATA_TEST_CASE(the_cache_changes_no_case, files_under("tests/llvm/grammar"), name) {
  const std::string text = read_case("tests/llvm/grammar/" + name);
  for (const Parts parts : {Parts{}, Parts{Part::initializers, Part::entities}, parts_for_details,
                            Parts{Part::verification}})
    for (const std::string& copies : {text, text + text})
      BOOST_TEST((expect_agreement(copies, parts).has_value() || name.starts_with("fail_") ||
                  copies.size() > text.size()));
}

BOOST_DATA_TEST_CASE(the_cache_changes_no_verdict, files_under("tests/llvm/check"), name) {
  const std::string text = read_case("tests/llvm/check/" + name);
  const bool parses = !Program(text).reading.diagnostics.has_errors();
  const bool has_label_type = contains(text, "type label");
  BOOST_TEST(expect_agreement(text + text, {Part::verification}).has_value() ==
             (parses && !has_label_type));
}

BOOST_AUTO_TEST_CASE(a_recalled_line_has_its_own_types) {
  const std::string text =
      "%A = type { i8 }\n%B = type { i8 }\ndefine void @f(%A* %a, %B* %b) {\n"
      "  %x = load %A, %A* %a, align 1\n  fence seq_cst\n  %y = load %B, %A* %b, align 3\n  ret "
      "void\n}\n";
  BOOST_TEST(expect_agreement(text, {Part::verification}).value() == 1U);
}

BOOST_AUTO_TEST_CASE(the_cache_hides_no_typo_at_any_byte) {
  const std::string text = printed_module();
  const Strings typos = {"",  " ",  "\n", ",", ":", "=", "*",  "(",  "1", "x",
                         ".", "\"", "!",  "%", "-", ";", "\r", "/*", "{"};
  std::mt19937 random(8);  // NOLINT(cert-*): the cases are to be the same in each run
  std::size_t compared = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string mistyped =
        std::string(text).replace(at, random() % 2, typos[random() % typos.size()]);
    // The first copy fills the cache.
    if (expect_agreement(text + mistyped, at % 2 == 0 ? all_parts : Parts{})) ++compared;
  }
  BOOST_TEST(compared > text.size() / 10);
}

BOOST_AUTO_TEST_CASE(the_cache_hides_no_open_comment_and_no_wrong_bracket) {
  for (const std::string last : {"/*", "!3 = !()", "!3 = !DIFile{a: 1}"}) {
    const Program program(
        padded("\n!9 = !DIFile(a: 1)\n!0 = !{}\n!1 = !{}\n!2 = !{}\n" + last + "\n"));
    BOOST_TEST(program.reading.diagnostics.has_errors(), last);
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
  const std::string typed = "define void @a(i8* %p) {\n  %v = load i8, i8* %p\n  ret void\n}\n";
  BOOST_TEST(read_for_one(typed + "define void @wanted(i8* %p) {\n" + call + "  ret void\n}\n") ==
             "a wanted ");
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
