// The package, the tarball and a fresh clone. `make test-packaging` runs these.
#include "packaging/maker.h"

namespace graph::test {

struct Packager : Maker {
  [[nodiscard]] std::string version() const {
    return output_of("graph --version | cut -d' ' -f2 | tr -d '\\n'");
  }

  void unpack_p2() const { output_of(make("dist NAME=P2 OUTDIR=$PWD") + " && tar -xf P2.tgz"); }

  /// The command that makes a generated file in P2.
  static std::string generate(const std::string& file, const std::string& settings) {
    return "env -u MAKEFLAGS make -s -C P2 build/generated/" + file + " " + settings;
  }
};

BOOST_FIXTURE_TEST_SUITE(packaging, Packager, *boost::unit_test::disabled())

BOOST_AUTO_TEST_CASE(the_package_installs_beside_plotutils) {
  output_of(make("deb OUTDIR=$PWD"));
  put("install", R"(
    mkdir -p other/DEBIAN other/usr/bin other/usr/share/man/man1 root/var/lib/dpkg
    echo plotutils | tee other/usr/bin/graph >other/usr/share/man/man1/graph.1.gz
    printf 'Package: plotutils\nVersion: 1\nArchitecture: all\n' >other/DEBIAN/control
    chmod 755 other/DEBIAN; dpkg-deb --build other plotutils.deb
    PATH=$PATH:/usr/sbin:/sbin
    dpkg --root=root --log=/dev/null --force-not-root,depends --install *.deb)");
  output_of("bash -e install");
  BOOST_TEST(get("root/usr/bin/graph") == "plotutils\n");
  expect_main_job("root/usr/bin/irgraph");

  const std::string control = output_of("dpkg-deb --field irgraph_" + version() + "_*.deb");
  BOOST_TEST(contains(control, "Depends: libc6 (>= "));
  BOOST_TEST(contains(control, "libstdc++6") ==
             contains(output_of("objdump -p root/usr/bin/irgraph"), "libstdc++.so"));
  BOOST_TEST(!contains(control, "Conflicts"));
  const std::string copyright = get("root/usr/share/doc/irgraph/copyright");
  for (const std::string part : {"The graph authors", "Bison", "libiberty", "Cincinnati",
                                 "Zverovich", "Lohmann", "Redistributions in binary form"})
    BOOST_TEST(contains(copyright, part), part);
}

BOOST_AUTO_TEST_CASE(a_package_that_takes_the_name_graph_says_so) {
  output_of(make("deb OUTDIR=$PWD PROGRAM=graph"));
  BOOST_TEST(output_of("dpkg-deb --field graph_*.deb Conflicts") == "plotutils\n");
  expect_refusal(make("deb OUTDIR=$PWD PROGRAM=My_Graph"), 2, "cannot name a package");
}

BOOST_AUTO_TEST_CASE(the_tarball_holds_the_repository_and_the_licences) {
  output_of("export NAME=host; " + make("dist OUTDIR=$PWD") + " && tar -xf *.tgz");
  const std::string top = "graph-" + version();
  BOOST_TEST(output_of("ls") == top + "\n" + top + ".tgz\n");
  BOOST_TEST(output_of("git -C \"$ROOT\" ls-files | while read -r file; do cmp \"$ROOT/$file\" \"" +
                       top + "/$file\" 2>&1; done") == "");
  BOOST_TEST(files(top + "/bundled/licences") ==
             (Strings{"libcli11-dev.txt", "libfmt-dev.txt", "nlohmann-json3-dev.txt"}));
  BOOST_TEST(run("grep -rlF -e \"$ROOT/\" -e /usr/share/bison " + top + "/bundled").out == "");
  expect_refusal(make("dist OUTDIR=$PWD NAME=../P2"), 2, "is not a plain name");
}

BOOST_AUTO_TEST_CASE(an_unpacked_tarball_packs_into_the_same_bytes) {
  unpack_p2();
  output_of("umask 077; env -u MAKEFLAGS make -s -C P2 dist NAME=P2 FLEX=absent BISON=absent");
  output_of("cmp P2.tgz P2/P2.tgz");
}

BOOST_AUTO_TEST_CASE(only_an_edit_brings_a_need_for_bison) {
  unpack_p2();
  output_of("touch P2/parser.yy; " + generate("parser.h", "BISON=absent"));
  BOOST_TEST(get("P2/build/generated/parser.cpp") == get("P2/bundled/generated/parser.cpp"));

  output_of("cp P2/parser.yy .; echo '%code { int edited; }' | cat - parser.yy >P2/parser.yy");
  expect_refusal(generate("parser.h", "BISON=absent"), 2,
                 "parser.yy has changed since the tarball was made, so the build needs bison");
  output_of(generate("parser.h", ""));
  BOOST_TEST(contains(get("P2/build/generated/parser.cpp"), "int edited;"));

  output_of("cp parser.yy P2; " + generate("parser.h", "BISON=absent"));
  BOOST_TEST(!contains(get("P2/build/generated/parser.cpp"), "int edited;"));
}

BOOST_AUTO_TEST_CASE(an_old_compiler_is_named_as_the_trouble) {
  unpack_p2();
  put("old++", "#!/bin/sh\nexec g++ \"$@\" -std=c++17\n");
  expect_refusal("chmod +x old++; " + generate("parser.h", "CXX=$PWD/old++"), 2, "g++ 11 or later");
}

BOOST_AUTO_TEST_CASE(distcheck_fails_a_tarball_that_leans_on_the_system) {
  unpack_p2();
  output_of("rm -r P2/bundled/include/fmt && tar -czf P2.tgz P2");
  expect_refusal(R"(cd "$ROOT" && packaging/distcheck "$OLDPWD/P2.tgz")", 2, "fmt/core.h");
}

BOOST_AUTO_TEST_CASE(a_clone_installs_a_program_that_outlives_it) {
  output_of("git clone -q \"file://$ROOT\" 'a clone'");
  output_of(
      "env -u MAKEFLAGS -u MAKELEVEL make -s -C 'a clone' install CXXFLAGS=-O0 PREFIX=$PWD/usr");
  BOOST_TEST(output_of("git -C 'a clone' status --short") == "");
  output_of("rm -rf 'a clone'");
  expect_main_job("usr/bin/graph");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
