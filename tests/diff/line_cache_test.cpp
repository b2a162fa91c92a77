// The cache of shapes changes nothing but the time that a listing takes.
#include "passes/diff/line_cache.h"

#include <boost/test/data/test_case.hpp>

#include "driver/read.h"
#include "helpers.h"

namespace graph::test {
namespace {

/// Returns how many instructions the cache knew.
std::size_t expect_shapes_of_scanner(const Module& module) {
  const TermReader reader(module);
  LineCache cache;
  StringPool pool;
  std::size_t hits = 0;
  for (const Function& function : module.functions) {
    for (const InstructionId id : function.instructions.ids()) {
      const std::vector<Term> terms = reader.of_instruction(function, id, pool);
      std::vector<Reference> references;
      const Hash shape = shape_of(terms, reader, references);
      const LineCache::Known* const known = cache.move_to(reader, function, id);
      if (known == nullptr) {
        cache.learn(terms, shape, references);
        continue;
      }
      ++hits;
      const auto are_equal = [](const Reference& a, const Reference& b) {
        return a.entity == b.entity && a.weight == b.weight && a.context == b.context;
      };
      BOOST_TEST(known->shape == shape, module.one_line(function.instructions[id].span));
      BOOST_TEST(std::ranges::equal(known->references, references, are_equal));
    }
  }
  return hits;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(line_cache)

BOOST_AUTO_TEST_CASE(knows_a_line_that_differs_only_in_values_and_labels) {
  const Program program(R"(
@g = global i32 0
@h = global i32 0
define void @f(i32 %x, ptr %p) {
  %a = add i32 %x, 1
  %b = add nsw i32 %x, 1
  %c = add i32 %x, 2
  %d = add i32 1, %x
  %known = add i32 %a, 1
  %e = load i32, ptr @g
  %f = load i32, ptr @h
  %g = load i32, ptr %p
  %h = load i32, ptr %p, !range !0
  %i = load i32, ptr %p, !range !1
  %known.too = load i32, ptr @h, !dbg !2
  br label %one
one:
  br label %one
}
!0 = !{i32 0, i32 1}
!1 = !{i32 0, i32 2}
!2 = !DILocation(line: 1)
)",
                        {Part::edges, Part::entities});
  BOOST_TEST(expect_shapes_of_scanner(program.module()) == 3U);
}

BOOST_DATA_TEST_CASE(agrees_with_the_scanner,
                     (Strings{"examples/sum.mir", "examples/collatz.ll",
                              "examples/bril/divisors.ts"}),
                     path) {
  const Input input = graph::read_file(path, {Part::edges, Part::entities}, {});
  BOOST_TEST(expect_shapes_of_scanner(input.module()) > 0U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
