// How the Makefile chooses the number of jobs and the units to compile.
#include "sandbox.h"

namespace graph::test {

struct MakeProbe : Sandbox {
  /// The -j that a recipe of the Makefile sees on a machine with seven cores.
  [[nodiscard]] std::string jobs(const std::string& make) const {
    put("../bin/nproc", "#!/bin/sh\necho 7\n");
    put("probe.mk", "probe: ; @echo \"$$MAKEFLAGS\" | { grep -oE -e '-j[0-9]+' || echo -j1; }\n");
    put("parent.mk", "all: ; @$(MAKE) $(PROBE)\n");
    return output_of(R"(chmod +x ../bin/nproc; unset MAKEFLAGS MAKELEVEL
                        export PROBE="-s -C $ROOT -f Makefile -f $PWD/probe.mk probe"; )" +
                     make);
  }
};

BOOST_FIXTURE_TEST_SUITE(makefile, MakeProbe)

BOOST_AUTO_TEST_CASE(plain_make_uses_all_cores) { BOOST_TEST(jobs("make $PROBE") == "-j7\n"); }

BOOST_AUTO_TEST_CASE(a_number_of_jobs_that_was_given_is_kept) {
  BOOST_TEST(jobs("make -j1 $PROBE") == "-j1\n");
  BOOST_TEST(jobs("make -j3 $PROBE") == "-j3\n");
  BOOST_TEST(jobs("MAKEFLAGS=-j3 make $PROBE") == "-j3\n");
  BOOST_TEST(jobs("make -s -j3 -f parent.mk") == "-j3\n");
  BOOST_TEST(jobs("make -s -f parent.mk") == "-j1\n");
}

BOOST_AUTO_TEST_CASE(without_unity_each_file_is_compiled_alone) {
  const std::string plan =
      output_of(R"(env -u MAKEFLAGS make -n -C "$ROOT" UNITY=0 BUILD=$PWD BINARY=$PWD/graph)");
  BOOST_TEST(!contains(plan, "UnifiedSource"));
  BOOST_TEST(contains(plan, "/src/cli/commands/dom.o src/cli/commands/dom.cpp"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
