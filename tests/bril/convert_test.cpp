#include "sandbox.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(bril_convert, Sandbox)

BOOST_AUTO_TEST_CASE(json_is_laid_out_as_python_does) {
  put("a.bril", read_case("tests/bril/run/floats.bril") + read_case("tests/bril/run/memory.bril") +
                    read_case("tests/bril/run/characters.bril") + "@empty {}");
  BOOST_TEST(
      output_of("graph convert --to json a.bril") ==
      output_of("graph convert a.bril | /usr/bin/python3 -m json.tool --indent 2 --sort-keys"));
}

BOOST_AUTO_TEST_CASE(literals_keep_their_kind_and_their_digits) {
  std::string program = "@main {";
  for (const std::string literal :
       {"3", "+007", "-0", "1.", ".1e-6", "1E16", "123456789012345678e-2",
        "123456789012345678901234567890", "nullptr", "'\\0'", "'😀'"})
    program += " x: float = const " + literal + ";";
  put("a.bril", program + "}");
  BOOST_TEST(
      output_of("graph convert a.bril | graph convert --to json - | sed -n 's/.*value\"://p' "
                "| tr -d '\n'") ==
      R"( 3 7 0 1.0 1e-07 1e+16 1234567890123456.8 123456789012345678901234567890 0 "\u0000")"
      R"( "\ud83d\ude00")");
}

BOOST_AUTO_TEST_CASE(text_survives_the_round_trip) {
  const std::string text =
      "from \"lib.bril\" import @a, @b as @c;\n"
      "struct pair = {\n  first: int;\n  rest: ptr<pair>;\n}\n"
      "@f(a: int, b: list<ptr<int>>): int {\n"
      ".top:\n  x = const 1;\n  c: any = const '\\n';\n  y: t = made.up @f @a x c .top;\n}\n"
      "@main {\n}\n";
  put("a.bril", text);
  const Outcome outcome = run("graph convert a.bril | graph convert -");
  BOOST_TEST(outcome.out == text);
  BOOST_TEST(outcome.err == "");
}

BOOST_AUTO_TEST_CASE(positions_count_characters) {
  put("a.bril", "# é\n@f { c: char = const 'é'; nop;\n.l: }");
  BOOST_TEST(
      output_of("graph convert --positions a.bril | grep -E '\"(col|row)\"' | tr -dc '0-9,\n' "
                "| xargs") == "6, 2 27, 2 1, 3 1, 2\n");
  expect_refusal("graph convert --positions --to text a.bril", 2, "text cannot hold positions");
}

BOOST_AUTO_TEST_CASE(made_up_keys_survive_in_json_and_are_named_for_text) {
  put("a.json", R"({"v": 1e-3, "functions": [{"name": "main", "hot": [true, null, {}], "instrs": [
      {"op": "const", "dest": "n", "type": "int", "value": 1, "cost": 18446744073709551616},
      {"op": "vec", "dest": "v", "type": {"tuple": ["int", "é"]}, "value": [1], "args": []},
      {"label": "l", "cost": 2, "pos": {"row": 1, "col": 1}}]}]})");
  const std::string canonical = " | /usr/bin/python3 -m json.tool --sort-keys";
  BOOST_TEST(output_of("graph convert --to json a.json" + canonical) ==
             output_of("cat a.json" + canonical));
  const std::string edited =
      output_of("graph param --var n --as m a.json | graph insert --after vec --code 'nop;' -");
  for (const std::string kept :
       {"\"hot\"", "18446744073709551616", "\"tuple\"", "\"pos\"", "0.001"})
    BOOST_TEST(contains(edited, kept), kept);

  const Outcome text = run("graph convert a.json");
  BOOST_TEST(text.status == 0);
  for (const std::string key : {"v", "hot", "cost", "type", "value", "pos"})
    BOOST_TEST(occurrences(text.err, "text cannot hold the key '" + key + "'") == 1U, key);
  BOOST_TEST(!contains(text.err, "'args'"));
}

BOOST_AUTO_TEST_CASE(a_name_that_text_cannot_spell_is_renamed) {
  put("a.json", R"({"functions": [{"name": "main", "instrs": [
      {"op": "const", "dest": "a b", "type": "int", "value": 1},
      {"op": "const", "dest": "a_b", "type": "int", "value": 2},
      {"op": "jmp", "labels": ["0"]}, {"label": "0"}, {"op": "print", "args": ["a b", "a_b"]}]}]})");
  const Outcome outcome = run("graph convert a.json | graph run -");
  BOOST_TEST(outcome.out == "1 2\n");
  BOOST_TEST(contains(outcome.err, "text cannot spell 'a b', so it becomes 'a_b.1'"));
}

BOOST_AUTO_TEST_CASE(refuses_what_nests_too_deep_or_would_lose_the_input) {
  put("a.json", "{\"a\":" + repeat("[", 1'000'000));
  expect_refusal("graph convert a.json", 1, "JSON may nest 1000 deep at most");
  const auto nested = [](std::size_t depth) {
    return "@f { x: " + repeat("ptr<", depth) + "int" + repeat(">", depth) + " = undef; }";
  };
  put("a.bril", nested(100'000));
  expect_refusal("graph convert a.bril", 1, "a type may nest 995 deep at most");
  put("a.bril", nested(995));
  BOOST_TEST(occurrences(output_of("graph convert a.bril | graph convert -"), "ptr<") == 995U);
  expect_refusal("graph convert a.bril -o a.bril", 2, "is the input");
  BOOST_TEST(get("a.bril") == nested(995));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
