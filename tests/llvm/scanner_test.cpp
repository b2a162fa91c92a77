#include "llvm/syntax/scanner.h"

#include "helpers.h"
#include "llvm/notation.h"

namespace graph::llvm {
namespace {

using test::Strings;

struct Scanned {
  Strings texts;
  std::vector<TokenKind> kinds;
  Diagnostics diagnostics;

  explicit Scanned(std::string_view text) {
    Scanner scanner(text, {0, static_cast<Offset>(text.size())}, diagnostics);
    for (Token token = scanner.next(); token.kind != Tok::END; token = scanner.next()) {
      texts.emplace_back(slice(text, token.span));
      kinds.push_back(token.kind);
    }
  }
};

void expect_each(TokenKind kind, const Strings& texts) {
  for (const std::string& text : texts) {
    const Scanned scanned(text);
    BOOST_CHECK_MESSAGE(scanned.texts == Strings{text} && scanned.kinds[0] == kind, text);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(scanner)

BOOST_AUTO_TEST_CASE(labels_beat_keywords_and_numbers) {
  expect_each(Tok::BLOCK_LABEL, {"ret:", "i32:", "1a:", "-1:", "$x:", "7:", "\"a b\":", "a.b-c:"});
  expect_each(Tok::BLOCK_LABEL, {"b8:", "f0x1:", "-inf:", "0x1.8p3:", "bitinsert:"});
}

BOOST_AUTO_TEST_CASE(numbers) {
  expect_each(Tok::INTEGER, {"0", "-12", "123456789012345678901234567890", "u0xFF", "s0x1"});
  expect_each(Tok::FLOAT, {"1.", "-1.5e+10", "+2.0E3", "0x3FF0", "0xK4000", "0xH3C00"});
  expect_each(Tok::INVALID, {"1e5", ".5", "+1", "1.0e+", "1.0f"});
}

BOOST_AUTO_TEST_CASE(floats_of_llvm_23) {
  expect_each(Tok::FLOAT, {"f0x3C00", "0x1.8p3", "-0x1.p-3", "+0xA.bP+10", "+inf", "-inf", "+qnan",
                           "-qnan", "+nan(0x1)", "-snan(0xAb)"});
  expect_each(Tok::INVALID, {"0x1.8", "0x1.8p+", "+nan", "-nan(", "+nan(1)", "-snan(0x1", "+infx"});
  BOOST_CHECK(Scanned("inf nan qnan f0x f0xg").kinds == std::vector(5, Tok::WORD));
}

BOOST_AUTO_TEST_CASE(byte_types) {
  expect_each(Tok::SIMPLE_TYPE, {"b1", "b8", "b128"});
  BOOST_CHECK(Scanned("b8_exit b bb8").kinds == std::vector(3, Tok::WORD));
}

BOOST_AUTO_TEST_CASE(highlighting_takes_each_number_and_type_whole) {
  const auto kinds = [](std::string_view code) {
    StringPool pool;
    std::string all;
    for (const CodeToken& token : scan_code(code, {0, static_cast<Offset>(code.size())}, pool))
      all += fmt::format("{} ", name_of(token.kind));
    return all;
  };
  BOOST_TEST(kinds("f0x3C00 +inf -qnan -snan(0x2) 0x1.8p+3 +1.0e+5 u0xFF") ==
             test::repeat("literal ", 7));
  BOOST_TEST(kinds("b8 i8 bb8") == "type type plain ");
  BOOST_TEST(kinds("nofpclass(nan inf)") == test::repeat("plain ", 5));
}

BOOST_AUTO_TEST_CASE(names) {
  expect_each(Tok::LOCAL_NAME, {"%a", "%12", "%-$._", "%\"a; b\""});
  expect_each(Tok::GLOBAL_NAME, {"@a.b", "@0", "@\"\""});
  expect_each(Tok::METADATA_NAME, {"!dbg", "!a\\20b"});
}

BOOST_AUTO_TEST_CASE(a_definition_takes_its_equals_sign_past_comments) {
  const Scanned scanned("%a ; note\n = %b /* c */ = @c=!0 =");
  BOOST_TEST(scanned.texts == (Strings{"%a", "%b", "@c", "!0"}));
  BOOST_CHECK((scanned.kinds == std::vector{Tok::LOCAL_DEFINITION, Tok::LOCAL_DEFINITION,
                                            Tok::GLOBAL_DEFINITION, Tok::METADATA_DEFINITION}));
}

BOOST_AUTO_TEST_CASE(a_string_ends_at_the_very_next_quote) {
  BOOST_TEST(Scanned("c\"a\\\" \"b\n;\"").texts == (Strings{"c", "\"a\\\"", "\"b\n;\""}));
}

BOOST_AUTO_TEST_CASE(tokens_are_the_same_when_scanned_again_from_any_of_them) {
  const std::string line = "%x = add i32 %" + std::string(1000, 'y') + ", 1.5 ; z\n  declare";
  for (std::size_t size = 1; size <= line.size(); ++size) {
    const std::string text = line.substr(0, size);
    Diagnostics diagnostics;
    Scanner scanner(text, {0, static_cast<Offset>(size)}, diagnostics);
    std::vector<Token> tokens;
    while (tokens.empty() || tokens.back().kind != Tok::END) tokens.push_back(scanner.next());
    for (; !tokens.empty(); tokens.pop_back()) {
      scanner.seek(tokens.back().span.begin);
      const Token again = scanner.next();
      BOOST_TEST_REQUIRE(
          (again.kind == tokens.back().kind && again.span.end == tokens.back().span.end), size);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_number_ends_at_its_last_digit) {
  BOOST_TEST(Scanned("[4x i32-1 i8addrspace float-1.0").texts ==
             (Strings{"[", "4", "x", "i32", "-1", "i8", "addrspace", "float", "-1.0"}));
}

BOOST_AUTO_TEST_CASE(metadata_is_one_token) {
  expect_each(Tok::METADATA_NODE, {"!{!{}, !\"}\"}", "! {}", "!DIFile(a: (\")\"), ; )\n b: 1)"});
  expect_each(Tok::DEBUG_RECORD, {"#dbg_value(i32 %a, !1, !DIExpression(), !2)"});
  BOOST_CHECK(Scanned("!{i32 1\n!1 = !{}").kinds[0] == Tok::UNCLOSED);
}

BOOST_AUTO_TEST_CASE(any_byte_may_stand_in_a_comment_or_string) {
  std::string bytes;
  for (int byte = 0; byte < 256; ++byte)
    if (byte != '"' && !is_line_end(static_cast<char>(byte))) bytes += static_cast<char>(byte);
  const Scanned scanned(";" + bytes + "\r\"" + bytes + "\"\t" + std::string(3, '\0') + "ret");
  BOOST_TEST(scanned.texts == (Strings{'"' + bytes + '"', "ret"}));
  BOOST_TEST(scanned.diagnostics.all().empty());
}

BOOST_AUTO_TEST_CASE(no_break_spaces_are_reported_once_a_line_and_read_as_spaces) {
  const Scanned scanned("\xC2\xA0\xC2\xA0ret\xC2\xA0void\n\xA0ret");
  BOOST_TEST(scanned.texts == (Strings{"ret", "void", "ret"}));
  BOOST_TEST(scanned.diagnostics.all().size() == 2U);
}

BOOST_AUTO_TEST_CASE(spellings_of_a_name) {
  StringPool pool;
  const auto name = [&](std::string_view written) { return parse_name(written, pool); };
  BOOST_CHECK(name("a") == name("\"a\"") && name("a") == name("\"\\61\""));
  BOOST_CHECK(name("1") == name("01") && name("1") != name("\"1\""));
  BOOST_TEST(name("\"\"").empty());
  BOOST_TEST(name(R"("\\5C\q\5")").text() == R"(\5C\q\5)");
  BOOST_TEST(spell(name(R"("1 \22\0A")"), Scope::local) == R"(%"1 \22\0A")");
}

BOOST_AUTO_TEST_CASE(tidying_evens_out_all_but_strings) {
  StringPool pool;
  BOOST_TEST(tidy("a\t b ; c\r\n  \"x  ;\n\" /* d */ e", pool) == "a b\n\"x  ;\\0A\" e");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::llvm
