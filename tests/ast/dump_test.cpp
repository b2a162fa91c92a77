// Each file of tests/ast/cases is read with all parts, and its AST is in the .ast file beside it.
#include "ast/dump.h"

#include <boost/test/data/test_case.hpp>

#include "driver/read.h"
#include "helpers.h"

namespace graph::test {
namespace {

Strings inputs() {
  Strings names = files_under("tests/ast/cases");
  std::erase_if(names, [](const std::string& name) { return name.ends_with(".ast"); });
  return names;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(ast)

BOOST_DATA_TEST_CASE(each_case_has_its_golden_dump, inputs(), name) {
  const std::string path = "tests/ast/cases/" + name;
  Input input = graph::read_file(path, all_parts);
  BOOST_TEST(!input.all_faults().has_errors());
  check_golden_file(path + ".ast", dump(input.module()));
}

BOOST_AUTO_TEST_CASE(a_part_is_there_only_if_it_was_asked_for) {
  const Program plain("define i32 @f(i32 %a) { ret i32 %a }");
  BOOST_TEST(!plain.function().operands.was_requested());
  const Program with_values("define i32 @f(i32 %a) { ret i32 %a }", {Part::values});
  BOOST_TEST(with_values.function().operands->size() == 1U);
  BOOST_TEST(with_values.function().def_use->uses[ValueId{0}].size() == 1U);
  BOOST_TEST(!with_values.function().types.was_requested());
}

BOOST_AUTO_TEST_CASE(equal_types_have_equal_ids) {
  TypeTable types;
  const TypeId byte = types.intern({TypeKind::integer, 8});
  const TypeId array = types.intern({TypeKind::array, 4}, byte);
  BOOST_TEST((types.intern({TypeKind::array, 4}, types.intern({TypeKind::integer, 8})) == array));
  BOOST_TEST((types.intern({TypeKind::array, 5}, byte) != array));
  BOOST_TEST((types.intern({TypeKind::vector, 4}, byte) != array));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
