// PNG and PDF of graphs that are too large for dot's layout, or for a viewer.
#include <fmt/core.h>

#include "sandbox.h"

namespace graph::test {

struct PrintShop : Sandbox {
  /// A function of blocks that may each leave for the block `fail`.
  static std::string goto_fail(const std::string& name, int blocks, const std::string& code = "") {
    std::string text = "define void @" + name + "(i1 %ok) {\n";
    for (int i = 0; i < blocks; ++i)
      text += fmt::format("b{}:\n{}  br i1 %ok, label %b{}, label %fail\n", i, code, i + 1);
    return text + fmt::format("b{}:\n  ret void\nfail:\n  ret void\n}}\n", blocks);
  }

  static std::string fences(std::size_t count) { return repeat("  fence acquire\n", count); }

  [[nodiscard]] std::size_t height_of_png(const std::string& file) const {
    std::size_t height = 0;
    for (const char byte : get(file).substr(20, 4))
      height = 256 * height + static_cast<unsigned char>(byte);
    return height;
  }

  /// Runs graph, and returns the options and the input that it gave to dot.
  [[nodiscard]] std::string call_of_dot(const std::string& arguments) const {
    put("spy/dot", "#!/bin/sh\necho \"$@\" >call; tee -a call | \"$REAL\" \"$@\"\n");
    output_of("chmod +x spy/dot; REAL=$(command -v dot) PATH=spy:$PATH graph " + arguments);
    return get("call");
  }
};

BOOST_FIXTURE_TEST_SUITE(graphviz, PrintShop)

BOOST_AUTO_TEST_CASE(a_small_function_is_as_dot_draws_it) {
  put("a.ll", goto_fail("f", 10));
  BOOST_TEST(run("graph a.ll -o a.png").err == "");
  const std::string plain = output_of("graph a.ll -o - | dot -Tpng");
  constexpr std::size_t end_chunk = 12;
  BOOST_TEST(get("a.png").starts_with(plain.substr(0, plain.size() - end_chunk)));
}

BOOST_AUTO_TEST_CASE(the_first_line_of_a_block_keeps_its_indent_in_a_difference) {
  put("a.ll", goto_fail("f", 1, fences(1)));
  put("b.ll", goto_fail("f", 1, fences(2)));
  const std::string svg = run("graph diff a.ll b.ll -o - | dot -Tsvg").out;
  BOOST_TEST(occurrences(svg, "ret void") == 2U);
  BOOST_TEST(!contains(svg, ">ret void"));
}

BOOST_DATA_TEST_CASE(long_edges_get_graphs_own_layout, (Strings{"png", "pdf"}), format) {
  put("a.ll", goto_fail("f", 60));
  const std::string call = call_of_dot("a.ll -o a." + format);
  BOOST_TEST(contains(call, "-Kneato -n2"));
  BOOST_TEST(occurrences(call, ",pos=\"") == 62U + 120U);
  BOOST_TEST(occurrences(call, "[label=\"false\",") == 60U);
  BOOST_TEST(contains(call, "br i1 %ok"));
  BOOST_TEST(run("graph a.ll -o a." + format).err == "");
}

BOOST_AUTO_TEST_CASE(edges_that_share_a_line_have_one_caption) {
  put("a.ll", R"(define void @g(i8 %x) {
    switch i8 %x, label %"\22]" [ i8 1, label %"\22]" i8 2, label %"\22]" ]
  "\22]":)" + repeat("\n  ret void\n", 90) +
                  "}\n");
  const std::string call = call_of_dot("a.ll -o a.pdf");
  BOOST_TEST(contains(call, "-n2"));
  BOOST_TEST(occurrences(call, "default, case 1, 2") == 1U);
}

BOOST_AUTO_TEST_CASE(a_switch_that_dot_draws_too_wide_is_drawn_again) {
  std::string cases;
  std::string blocks;
  for (int i = 0; i < 45; ++i) {
    cases += fmt::format(" i8 {0}, label %b{0}", i);
    blocks += fmt::format("b{}:\n  call void @{}()\n  ret void\n", i, repeat("g", 85));
  }
  put("a.ll",
      "define void @f(i8 %x) {\n  switch i8 %x, label %b0 [" + cases + "]\n" + blocks + "}\n");
  BOOST_TEST(contains(call_of_dot("a.ll -o a.png"), "-n2"));
}

BOOST_AUTO_TEST_CASE(a_tall_png_is_shrunk_with_a_note) {
  put("a.ll", goto_fail("f", 1, fences(2200)));
  const auto outcome = run("graph a.ll -o a.png");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(contains(outcome.err, "'f' is too large for a PNG, so its picture is shrunk to 7"));
  BOOST_TEST(contains(outcome.err, "-T svg"));
  BOOST_TEST(height_of_png("a.png") <= 30'000U);
  BOOST_TEST(run("graph -q a.ll -o a.png").err == "");
}

BOOST_AUTO_TEST_CASE(code_that_would_be_unreadable_is_left_out_but_not_its_faults) {
  put("a.ll", goto_fail("f", 1, fences(5000) + "  br label %nowhere\nnext:\n"));
  const std::string call = call_of_dot("a.ll -o a.png; [ $? = 1 ]");
  BOOST_TEST(!contains(call, "fence"));
  BOOST_TEST(contains(call, "the code is left out"));
  BOOST_TEST(contains(call, "error: "));
}

BOOST_AUTO_TEST_CASE(changed_lines_are_kept_where_other_code_is_left_out) {
  put("a.ll", goto_fail("f", 1, fences(5000) + "  fence release\n"));
  put("b.ll", goto_fail("f", 1, fences(5000) + "  fence seq_cst\n"));
  const std::string call = call_of_dot("diff a.ll b.ll -o a.png; [ $? = 1 ]");
  BOOST_TEST(!contains(call, "fence acquire"));
  BOOST_TEST(contains(call, "- fence release"));
  BOOST_TEST(contains(call, "+ fence seq_cst"));
}

BOOST_AUTO_TEST_CASE(notes_are_in_the_same_order_on_each_run) {
  put("a.ll", goto_fail("g", 1, fences(9000)) + goto_fail("f", 1, fences(5000)));
  const Strings lines = lines_of(run("graph a.ll -T png -d out").err);
  BOOST_TEST_REQUIRE(lines.size() == 3U);
  BOOST_TEST(contains(lines[0], "'f' is too large for a PNG, so its picture shows no code;"));
  BOOST_TEST(contains(lines[1], "'g' is too large"));
}

BOOST_AUTO_TEST_CASE(a_pdf_keeps_its_code_on_a_page_of_at_most_200_inches) {
  put("a.ll", goto_fail("f", 1, fences(5000)));
  const std::string call = call_of_dot("a.ll -o a.pdf");
  BOOST_TEST(contains(call, "-Gsize=198.00"));
  BOOST_TEST(occurrences(call, "fence acquire") == 5000U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
