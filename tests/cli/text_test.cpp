// -T text
#include <random>
#include <set>

#include "sandbox.h"

namespace graph::test {
namespace {

using Jumps = std::set<std::pair<std::string, std::string>>;

/// The block that each row of a listing belongs to.
Strings owners_of(const Strings& rows) {
  Strings owners(rows.size());
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const std::size_t colon = rows[row].find(':');
    const std::size_t start = rows[row].find('n');
    owners[row] =
        colon == std::string::npos ? owners[row - 1] : rows[row].substr(start, colon - start);
  }
  return owners;
}

/// Follows the lines of an ASCII listing with no code, as a reader would.
Jumps arrows_in(const std::string& listing) {
  const Strings rows = lines_of(listing);
  const Strings owners = owners_of(rows);
  Jumps jumps;
  for (std::size_t top = 1; top < rows.size(); ++top) {
    for (std::size_t column = 0; column < rows[top].find('n') && column < rows[top].size();
         column += 2) {
      if (rows[top][column] != '/') continue;
      std::string target;
      Strings sources;
      for (std::size_t row = top; row == top || rows[row - 1][column] != '\\'; ++row)
        if (rows[row][column] != '|')
          contains(rows[row], ":") ? void(target = owners[row]) : sources.push_back(owners[row]);
      for (const std::string& source : sources) jumps.emplace(source, target);
    }
  }
  return jumps;
}

std::string chain_with_jumps(std::size_t blocks, unsigned seed, Jumps& jumps) {
  std::mt19937 random(seed);
  std::string text = "define void @f(i1 %c) {\n";
  for (std::size_t i = 0; i < blocks; ++i) {
    const std::size_t other = 1 + random() % blocks;
    text += fmt::format("n{}:\n  br i1 %c, label %n{}, label %n{}\n", i, i + 1, other);
    for (const std::size_t to : {i + 1, other})
      jumps.emplace(fmt::format("n{}", i), fmt::format("n{}", to));
  }
  return text + fmt::format("n{}:\n  ret void\n}}\n", blocks);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(text, Sandbox)

BOOST_AUTO_TEST_CASE(each_jump_can_be_followed_by_its_arrow) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    Jumps jumps;
    put("a.ll", chain_with_jumps(9, seed, jumps));
    const std::string listing = output_of("LC_ALL=C graph -T text --labels names a.ll");
    BOOST_CHECK_MESSAGE(arrows_in(listing) == jumps, listing);
  }
}

BOOST_AUTO_TEST_CASE(a_tangle_of_500_blocks_stays_narrow_and_names_the_jumps_that_have_no_arrow) {
  Jumps jumps;
  put("a.ll", chain_with_jumps(500, 1, jumps));
  const std::string listing = output_of("LC_ALL=C graph -T text a.ll");
  for (const std::string& row : lines_of(listing)) BOOST_TEST_REQUIRE(row.size() < 130U);
  BOOST_TEST(occurrences(listing, "br i1") == 500U);
  BOOST_TEST(contains(listing, "from n"));
  BOOST_TEST(contains(listing, "-> n"));
}

BOOST_AUTO_TEST_CASE(a_loop_stands_together_and_its_exit_follows_it) {
  put("a.ll",
      "define void @f(i1 %c) {\nentry:\n  br label %head\nexit:\n  ret void\nhead:\n"
      "  br i1 %c, label %exit, label %body\nbody:\n  br label %head\n}\n");
  BOOST_TEST(output_of("LC_ALL=C graph -T text a.ll") == R"(== f: 4 blocks ==
        entry:
/------   br label %head
+----->   head:  (loop)
| /-/--     br i1 %c, label %exit, label %body
| | \->   body:
\-|----     br label %head
  \---> exit:
          ret void

)");
}

BOOST_AUTO_TEST_CASE(it_is_ascii_unless_the_locale_is_utf8) {
  put("a.ll", "define void @\"\xC3\xA9\"() {\n  br label %b\nb:\n  ret void\n}\n");
  const std::string plain = output_of("LC_ALL=C graph -T text a.ll");
  BOOST_TEST(std::all_of(plain.begin(), plain.end(), [](char c) { return (c & 0x80) == 0; }));
  BOOST_TEST(contains(output_of("LC_ALL=C.UTF-8 graph -T text a.ll"), "\xE2\x95\xAD"));
}

BOOST_AUTO_TEST_CASE(it_has_colour_on_a_terminal_and_none_from_the_input) {
  put("a.ll", "define void @\"\\1B[5m\"() {\n  br label %b\nb:\n  ret void\n}\n");
  const std::string shown =
      output_of("TERM=xterm NO_COLOR= script -qec 'graph -T text a.ll' /dev/null");
  BOOST_TEST(contains(shown, "\033[1m"));
  BOOST_TEST(!contains(shown, "\033[5m"));
  BOOST_TEST(!contains(output_of("graph -T text a.ll"), "\033"));
  output_of("TERM=xterm script -qec 'graph a.ll -o a.txt' /dev/null");
  BOOST_TEST(get("a.txt").starts_with("== "));
}

BOOST_AUTO_TEST_CASE(files_are_written_on_request_and_only_its_own_are_replaced) {
  put("a.ll", trivial_function("f"));
  output_of("graph -T text -d out a.ll && graph -T text -d out a.ll");
  BOOST_TEST(files() == (Strings{"a.ll", "out/f.txt"}), boost::test_tools::per_element());
  put("out/f.txt", "== My notes ==\n\n");
  expect_refusal("graph -T text -d out a.ll", 2, "was not written by graph");
}

BOOST_AUTO_TEST_CASE(it_shows_faults_and_differences) {
  put("a.ll",
      "define void @f(i1 %c) {\na:\n  br i1 %c, label %b, label %lost\nb:\n  ret void\n}\n");
  const Outcome faulty = run("graph -T text a.ll");
  BOOST_TEST(faulty.status == 1);
  BOOST_TEST(contains(faulty.out, ">> br i1 %c"));
  BOOST_TEST(contains(faulty.out, "lost (undefined):"));
  put("old.ll",
      "define void @f(i1 %c) {\na:\n  br i1 %c, label %b, label %d\nb:\n  call void @g()\n  br "
      "label %d\nd:\n  ret void\n}\n");
  put("new.ll", "define void @f(i1 %c) {\na:\n  br label %d\nd:\n  ret void\n}\n");
  const Outcome difference = run("graph diff -T text old.ll new.ll");
  BOOST_TEST(difference.status == 1);
  BOOST_TEST(contains(difference.out, "b (removed):"));
  BOOST_TEST(contains(difference.out, "- call void @g()"));
}

BOOST_AUTO_TEST_CASE(a_call_tree_names_each_function_s_callees_once) {
  put("a.ll",
      "define void @main() {\n  call void @a()\n  call void @b()\n  ret void\n}\n"
      "define void @a() {\n  call void @a()\n  call void @puts()\n  call void @puts()\n  ret "
      "void\n}\n"
      "define void @b() {\n  call void @a()\n  ret void\n}\n");
  BOOST_TEST(output_of("LC_ALL=C graph calls -T text a.ll") == R"(== calls in a.ll: 4 functions ==
main
|- a
|  |- a  (recursive, see above)
|  `- puts (external)  (2 calls)
`- b
   `- a  (see above)

)");
}

BOOST_AUTO_TEST_CASE(a_deep_tree_goes_on_further_down) {
  std::string text = "define void @f() {\n";
  for (int i = 0; i < 100; ++i) text += fmt::format("n{}:\n  br label %n{}\n", i, i + 1);
  put("a.ll", text + "n100:\n  ret void\n}\n");
  const std::string tree = output_of("LC_ALL=C graph dom -T text --labels names a.ll");
  for (const std::string& row : lines_of(tree)) BOOST_TEST(row.size() < 100U);
  BOOST_TEST(occurrences(tree, "(see below)") == 4U);
  BOOST_TEST(occurrences(tree, "(continued)") == 4U);
  BOOST_TEST(contains(tree, "n100\n"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
