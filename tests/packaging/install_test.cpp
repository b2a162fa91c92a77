#include "packaging/maker.h"

namespace graph::test {

BOOST_FIXTURE_TEST_SUITE(install, Maker)

BOOST_AUTO_TEST_CASE(puts_three_files_under_any_path_and_takes_them_away) {
  const std::string where = R"( DESTDIR="$PWD/it's here" PREFIX='/opt/my "tools"')";
  const std::string prefix = "it's here/opt/my \"tools\"";
  output_of("umask 077; " + make("install" + where));
  BOOST_TEST(files(prefix) == (Strings{"bin/graph", "share/bash-completion/completions/graph",
                                       "share/man/man1/graph.1"}));
  BOOST_TEST(output_of("find it* ! -perm -o=r") == "");
  expect_main_job("it*/opt/my*/bin/graph");

  output_of(make("install" + where));  // an upgrade
  output_of(make("uninstall" + where));
  BOOST_TEST(files(prefix).empty());
  BOOST_TEST(contains(run(make("uninstall" + where)).err, "there is no"));
}

BOOST_AUTO_TEST_CASE(expands_a_tilde_that_the_shell_left) {
  output_of("export HOME=$PWD; " + make("install 'PREFIX=~/.local'"));
  BOOST_TEST(files(".local/bin") == Strings{"graph"});
}

BOOST_AUTO_TEST_CASE(leaves_another_programs_files_alone) {
  for (const std::string file :
       {"bin/graph", "share/man/man1/graph.1", "share/bash-completion/completions/graph"}) {
    output_of("rm -rf usr; mkdir -p $(dirname usr/" + file + ")");
    put("usr/" + file, "GNU plotutils");
    for (const std::string target : {"install", "uninstall"})
      expect_refusal(make(target + " PREFIX=$PWD/usr"), 2, file + " belongs to another program");
    BOOST_TEST(files("usr") == Strings{file});
    BOOST_TEST(get("usr/" + file) == "GNU plotutils");
  }
}

BOOST_AUTO_TEST_CASE(leaves_another_programs_links_alone) {
  output_of("mkdir bin; ln -s nowhere bin/graph; ln -s /bin/sh bin/ts2bril");
  expect_refusal(make("install PREFIX=$PWD"), 2, "PROGRAM=irgraph");
  expect_refusal(make("install-bril-names PREFIX=$PWD"), 2, "ts2bril belongs to another program");
  output_of(make("uninstall-bril-names PREFIX=$PWD"));
  BOOST_TEST(output_of("ls; readlink bin/*") == "bin\nnowhere\n/bin/sh\n");
}

BOOST_AUTO_TEST_CASE(stands_beside_another_graph_under_another_name) {
  output_of("mkdir -p usr/bin; echo plotutils >usr/bin/graph");
  output_of(make("install install-bril-names PREFIX=$PWD/usr PROGRAM=ir-graph"));
  BOOST_TEST(files("usr/share") ==
             (Strings{"bash-completion/completions/ir-graph", "man/man1/ir-graph.1"}));
  expect_main_job("usr/bin/ir-graph");

  output_of(make("uninstall PREFIX=$PWD/usr PROGRAM=ir-graph"));
  BOOST_TEST(output_of("echo '@main { v: int = const 7; print v; }' | usr/bin/brili") == "7\n");
  output_of(make("uninstall-bril-names PREFIX=$PWD/usr"));
  BOOST_TEST(files("usr") == Strings{"bin/graph"});
}

BOOST_AUTO_TEST_CASE(mentions_another_graph_in_the_path) {
  output_of("mkdir other; echo plotutils >other/graph");
  const Outcome outcome = run("PATH=$PATH:$PWD/other; " + make("install PREFIX=$PWD/usr"));
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(contains(outcome.err, "graph is another program"));
}

BOOST_AUTO_TEST_CASE(refuses_a_name_that_would_not_work) {
  for (const std::string name : {"''", "../x", "'a b'", "-x"})
    expect_refusal(make("install PREFIX=$PWD PROGRAM=" + name), 2, "is not a plain name");
  expect_refusal(make("install PREFIX=$PWD PROGRAM=brili"), 2, "make install-bril-names");
  BOOST_TEST(files().empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
