// Branch weights and debug locations, however their nodes are written.
#include <cmath>

#include "helpers.h"

namespace graph::test {
namespace {

std::string branch(const std::string& attachments, const std::string& nodes) {
  return "define void @f(i1 %c) {\n  br i1 %c, label %a, label %a" + attachments +
         "\na:\n  ret void\n}\n" + nodes;
}

/// The shares of the branch's two edges, in percent.
std::string shares(const std::string& attachments, const std::string& nodes = "") {
  const Program program(branch(attachments, nodes), parts_for_details);
  BOOST_TEST(program.reading.diagnostics.all().empty());
  std::string all;
  for (const Successor& edge : program.function().successors)
    all += edge.share == unknown_share ? "? " : fmt::format("{} ", std::lround(100 * edge.share));
  return all;
}

std::string shares_of_weights(const std::string& weights) {
  return shares(", !prof !0", "!0 = !{!\"branch_weights\", " + weights + "}");
}

std::string place(const std::string& attachments, const std::string& nodes) {
  const Program program(branch(attachments, nodes), parts_for_details);
  BOOST_TEST(program.reading.diagnostics.all().empty());
  const SourcePlace found = program.module().place_of(program.function(), InstructionId{0});
  return fmt::format("{}:{}:{}", found.file, found.line, found.column);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(metadata)

BOOST_AUTO_TEST_CASE(a_weight_has_any_width) {
  BOOST_TEST(shares_of_weights("i64 5000000000, i64 1000") == "100 0 ");
  BOOST_TEST(shares_of_weights("i64 9000000000, i32 1000000000") == "90 10 ");
  BOOST_TEST(shares_of_weights("i128 100000000000000000000, i128 300000000000000000000") ==
             "25 75 ");
  BOOST_TEST(shares_of_weights("i1 true, i32 u0x9") == "10 90 ");
}

BOOST_AUTO_TEST_CASE(a_weight_is_unsigned_at_its_own_width) {
  BOOST_TEST(shares_of_weights("i8 -64, i8 64") == "75 25 ");
  BOOST_TEST(shares_of_weights("i32 -1073741824, i32 1073741824") == "75 25 ");
  BOOST_TEST(shares_of_weights("i64 -1, i64 -9223372036854775808") == "67 33 ");
}

BOOST_AUTO_TEST_CASE(weights_that_make_no_sense_give_no_shares) {
  for (const char* weights : {"i32 0, i32 0", "i32 1", "i32 1, i32 2, i32 3", "i32 undef, i32 1",
                              "i8 -300, i8 100", "i32, i32 1", "i9999 -1, i32 1"})
    BOOST_TEST(shares_of_weights(weights) == "? ? ", weights);
}

BOOST_AUTO_TEST_CASE(weights_are_read_however_they_are_spaced) {
  const std::string remark = " ; i32 5, \"}" + repeat("-", 5000) + "\n";
  for (const std::string& node : Strings{
           R"(!0 = !{ !"branch_weights" , i32 90 , i32 10 })",
           "!0=!{!\"branch_weights\",i32\t90,i32\n10}",
           "! 0 =\n distinct ! { ! \"branch\\5Fweights\", i32 /* 1, */ 90 /**/, i32 10\n}",
           "!0 = !{!\"branch_weights\"," + remark + "i32 90," + remark + "i32 10" + remark + "}",
           "!0 = metadata !{metadata\t!\"branch_weights\", i8-76, i8 20}"})
    BOOST_TEST(shares(", !prof !0", node) == "90 10 ", node);
  BOOST_TEST(shares(R"( , !a ! {} , !b ! 1 , !prof ! { !"branch_weights", i32 9, i32 1 })") ==
             "90 10 ");
}

BOOST_AUTO_TEST_CASE(a_location_is_read_however_it_is_spaced) {
  const std::string scope =
      "\n!1 = distinct !DISubprogram( name: \"f\" , file: ! 2 )"
      "\n!2 =\n!DIFile ( ; filename: \"b.c\",\n filename: \"a.c\" , directory: \"/\" )";
  for (const char* node : {"!0 = !DILocation( line: 7 , column: 3 , scope: !1 )",
                           "!0 = ; (\n !DILocation (line:7,/* line: 9, */column:\n3,scope: ! 1)",
                           "!0 = !DILocation(inlinedAt: !DILocation(line: 1, column: 2, scope: !9),"
                           " line: 7, column: 3, scope: !DILexicalBlock(scope: !1, file: !2))"})
    BOOST_TEST(place(", !dbg ! 0", node + scope) == "a.c:7:3", node);
}

BOOST_AUTO_TEST_CASE(an_old_location_is_read_however_it_is_spaced) {
  BOOST_TEST(place(", !dbg !0",
                   "!0 = metadata !{ i32\t7 , i32 3 , metadata  !1 , null }\n"
                   "!1 = metadata !{ i32 786478 , metadata !2 }\n"
                   "!2 = metadata !{ metadata ! \"a.c\" , metadata !\"/\" }") == "a.c:7:3");
}

BOOST_AUTO_TEST_CASE(a_cycle_of_inlined_calls_ends) {
  const Program program(
      branch(", !dbg !0",
             "!0 = !DILocation(line: 1, inlinedAt: !1)\n!1 = !DILocation(line: 2, inlinedAt: !0)"),
      parts_for_details);
  const SourcePlace inner = program.module().place_of(program.function(), InstructionId{0});
  const SourcePlace outer = (*program.module().places)[inner.inlined_at];
  BOOST_TEST(inner.line == 1U);
  BOOST_TEST(outer.line == 2U);
  BOOST_TEST((outer.inlined_at == no_id<PlaceId>));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
