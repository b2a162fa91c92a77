// What the build says of tools that are too old, as those of macOS are.
#include "sandbox.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(prerequisites, Sandbox)

BOOST_AUTO_TEST_CASE(an_old_make_is_refused) {
  expect_refusal("env -u MAKEFLAGS make -n -C $ROOT clean MAKE_VERSION=3.81", 2,
                 "GNU Make 4.2 or later is needed, and this is 3.81");
}

BOOST_AUTO_TEST_CASE(an_old_bison_is_refused_with_the_systems_remedy) {
  const std::string check = "chmod +x ../bin/[bu]*; BISON=bison $ROOT/tools/packages check grammar";
  put("../bin/bison", "#!/bin/sh\necho 'bison (GNU Bison) 2.3'\n");
  expect_refusal(check, 1, "bison. Run 'make setup'");
  put("../bin/uname", "#!/bin/sh\necho Darwin\n");
  expect_refusal(check, 1, "run 'brew install bison'");
  put("../bin/bison", "#!/bin/sh\necho 'bison (GNU Bison) 3.10.1'\n");
  output_of(check);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
